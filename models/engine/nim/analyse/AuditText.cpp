#include "models/engine/nim/analyse/AuditText.h"

#include "models/engine/nim/analyse/Advice.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

QString moveText(Sticks take) {
    return take == 0 ? QObject::tr("forfeited") : QObject::tr("took %1").arg(countText(take));
}

QString exampleText(const QString& pattern, const Findings& findings) {
    const Finding& example = *findings.smallest;
    return pattern.arg(countText(findings.count, example.tower.rules().noun),
                       qString(abridged(example.tower.view())), moveText(example.one),
                       moveText(example.other));
}

QString certaintyText(const AuditResult& result) {
    if (result.forfeits.behaviour.stackOverflow) {
        return QObject::tr("A method keeps calling itself, and never reaches a case that returns. "
                           "Fix that to get a win rate.");
    }
    if (result.forfeits.behaviour.givenUp) {
        return QObject::tr("Fix the problems below to get a win rate.");
    }
    if (result.mayBeShifted()) {
        return QObject::tr(
            "It prints extra lines, so these results are not exact until you fix that.");
    }
    if (result.sampled) {
        return QObject::tr("The win rate is an estimate from %1. "
                           "The counts cover only a sample of the positions.")
            .arg(countText(result.sampleGames.games(), "game"));
    }
    return result.isExact() ? QObject::tr("The win rate is exact.")
                            : QObject::tr("The win rate is no longer exact.");
}

} // namespace

QString auditHeadline(const AuditResult& result) {
    if (const auto& overflow = result.forfeits.behaviour.stackOverflow) {
        // The answer is "TowerNimPlayer.java:2: java.lang.StackOverflowError".
        const QString place = printable(overflow->answer).section(": ", 0, 0);
        return QObject::tr("A stack overflow%1 stopped the audit after %2")
            .arg(place.contains(".java:") ? QObject::tr(" at %1").arg(place) : QString(),
                 countText(result.towers, result.game->noun));
    }
    if (result.forfeits.behaviour.givenUp) {
        return QObject::tr("%1 was given up after %2")
            .arg(result.name, countText(result.towers, result.game->noun));
    }
    const QString rate =
        result.sampleGames.games() > 0
            ? rateText(result.sampleGames.wins(Side::Left), result.sampleGames.games())
            : percentText(result.winRates[0], 2);
    return QObject::tr("%1 wins %2 against random").arg(result.name, rate) +
           (result.points() ? ", " + countText(*result.points(), "point") : QString());
}

QStringList auditFindings(const AuditResult& result) {
    QStringList findings{certaintyText(result)};
    if (result.bestRate > 0) {
        // In a searched game, a player that sets traps can beat perfect's rate.
        findings.back() +=
            ' ' + (result.game->isTower() ? QObject::tr("The best possible here is %1.")
                                          : QObject::tr("Here perfect wins %1."))
                      .arg(percentText(result.bestRate, 2));
    }
    findings << QObject::tr("Checked on %1. Blunders: %2. Illegal moves and other forfeits: %3.")
                    .arg(countText(result.towers, result.game->noun),
                         countText(result.blunders.count), countText(result.illegal.count));
    if (result.inconsistencies.count > 0) {
        findings << exampleText(QObject::tr("Asked the same question twice, it answered in two "
                                            "ways on %1: on %2 it %3, and then %4."),
                                result.inconsistencies);
    } else if (result.sideDifferences.count > 0) {
        findings << exampleText(
            QObject::tr("It differs by side on %1: on %2 it %3 as Left, and %4 as Right."),
            result.sideDifferences);
        if (!result.sampled) {
            findings.back() += ' ' + QObject::tr("The rate above is as Left; as Right it is %1.")
                                         .arg(percentText(result.winRates[1], 2));
        }
    }
    return findings;
}

std::optional<MainProblem> mainProblemOf(const AuditResult& result) {
    if (!result.bans.isEmpty()) {
        return MainProblem{.title = QObject::tr("Marking gives this player no points"),
                           .text = printable(result.bans.join(' ')),
                           .place = printable(result.bans.front()).section(' ', 0, 0)};
    }
    if (const auto& fault = result.smallestForfeit) {
        const Position& tower = result.illegal.smallest->tower;
        const QString place = printable(fault->answer).section(": ", 0, 0);
        return MainProblem{.title = QObject::tr("It forfeits on %1")
                                        .arg(countText(result.illegal.count, result.game->noun)),
                           .text = QObject::tr("The smallest is %1. Reason: %2. Answer: %3")
                                       .arg(positionText(tower), qString(toText(fault->reason)),
                                            printable(fault->answer).left(300)),
                           .tower = tower,
                           .place = place.contains(".java:") ? place : QString()};
    }
    if (const auto& blunder = result.blunders.smallest) {
        return MainProblem{QObject::tr("The smallest blunder"), blunderText(*blunder),
                           blunder->tower, blunder->other};
    }
    return std::nullopt;
}

QString blunderKindText(BlunderKind kind) {
    if (kind == BlunderKind::ShouldTakeAll) {
        return QObject::tr("It left sticks, and should have taken the pile");
    }
    if (kind == BlunderKind::ShouldLeaveSome) {
        return QObject::tr("It took the pile, and should have left some");
    }
    if (kind == BlunderKind::LeftTheWrongNumber) {
        return QObject::tr("It left the wrong number of sticks");
    }
    const QStringList under{QObject::tr("with nothing under it"),
                            QObject::tr("on one single stick"),
                            QObject::tr("on 3, 5, 7… single sticks"),
                            QObject::tr("on 2, 4, 6… single sticks"),
                            QObject::tr("directly on another"),
                            QObject::tr("on 1, 3, 5… single sticks, above another"),
                            QObject::tr("on 2, 4, 6… single sticks, above another")};
    return QObject::tr("A pile of 2 or more %1").arg(under.at(static_cast<qsizetype>(kind)));
}

QString blunderText(const Finding& blunder) {
    const Position& position = blunder.tower;
    return QObject::tr("On the %1 %2 it took %3, and gave the win away. %4 %5")
        .arg(qString(position.rules().noun), positionText(position), countText(blunder.one),
             adviceText(position), reasonText(position));
}

} // namespace playbench
