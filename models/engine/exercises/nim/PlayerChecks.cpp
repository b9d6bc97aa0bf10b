#include "models/engine/exercises/nim/PlayerChecks.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/nim/analyse/AuditText.h"
#include "models/engine/nim/gauntlet/GamesInFlight.h"
#include "models/engine/nim/players/Bans.h"
#include "models/engine/nim/players/MoveBook.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Census.h"

namespace playbench {
namespace {

using GradingClock = std::chrono::steady_clock;

/// The width of the confidence interval that ends play, in standard deviations. It is tested after
/// every batch, so a 95% interval would mislead too often.
constexpr double stoppingDeviations = 3.3;

/// The output that a player may print without a remark: a greeting, but not a line for each move.
constexpr std::size_t mostBytesPrinted = 1000;

struct Performance {
    double rate = 0;
    Forfeits forfeits;
    QString method;
    bool settled = true;
    bool consistent = true;
    bool ranOutOfTime = false;
    bool isPerfect = false;
};

/// Returns whether there are few enough towers to compute the win rate exactly, with no seed.
bool isGradedExactly(const TowerNimSettings& settings) {
    return countTowers({settings.piles, settings.maxSize}, mostBookedTowers).has_value();
}

bool spansThreshold(const Interval& interval, const TowerNimSettings& settings) {
    return settings.pointsFor(interval.low) != settings.pointsFor(interval.high);
}

/// Estimates the win rate against a random player. Each tower is played as Left and as Right, so
/// the player starts on it once.
Performance playGames(const Examiner& examiner, const TowerNimSettings& settings,
                      const JobControl& control) {
    const auto start = GradingClock::now();
    const Deal deal{{settings.piles, settings.maxSize}, settings.seed};
    const Contestant& player = examiner.contestant();
    const auto timeLimit = player.behaviour().timeUsed + std::chrono::seconds(settings.budget);
    const auto random = Contestant(PlayerSpec("random"), {}, control).moveSource(Side::Right);

    Performance performance;
    std::uint64_t towers = 0;
    std::uint64_t wins = 0;
    const std::uint64_t leastTowers = (settings.games + 1) / 2;
    const auto needsMore = [&] {
        return towers < leastTowers ||
               spansThreshold(wilsonInterval(wins, 2 * towers, stoppingDeviations), settings);
    };
    while (towers == 0 || (needsMore() && player.behaviour().timeUsed < timeLimit &&
                           !player.behaviour().givenUp)) {
        // Beyond the minimum, batch sizes decide where play stops, so they must not depend on time.
        const std::uint64_t wanted =
            towers < leastTowers ? std::min(nextBatchSize(towers, start), leastTowers - towers)
                                 : towers / 2 + 1;
        const Chunk chunk{towers, std::min(wanted, gamesInFlight(deal.builder))};
        for (const Side side : {Side::Left, Side::Right}) {
            std::array seats{random.get(), random.get()};
            seats.at(indexOf(side)) = examiner.on(side);
            const PlayedGames played = playInFlight(deal, chunk, seats, Recording::Off, control);
            wins += played.tally.wins(side);
            performance.forfeits.append(played.forfeits.at(indexOf(side)));
        }
        towers = chunk.end();
    }
    performance.rate = static_cast<double>(wins) / static_cast<double>(2 * towers);
    performance.ranOutOfTime = needsMore() && !player.behaviour().givenUp;
    performance.settled = !spansThreshold(wilsonInterval(wins, 2 * towers), settings);
    performance.method =
        QObject::tr("%1 of %2").arg(rateText(wins, 2 * towers), countText(2 * towers, "game"));
    performance.forfeits.behaviour = player.behaviour();
    return performance;
}

Performance measure(const Examiner& examiner, const TowerNimSettings& settings,
                    const JobControl& control) {
    if (!isGradedExactly(settings)) {
        return playGames(examiner, settings, control);
    }
    const PositionFactory builder(settings.piles, settings.maxSize);
    const auto audit = auditOnThisThread(examiner, builder, AskTwiceUpTo::ForMarks,
                                         std::chrono::seconds(settings.budget), control);
    if (!audit) {
        Performance estimate = playGames(examiner, settings, control);
        estimate.ranOutOfTime = true;
        return estimate;
    }
    MoveBook::keep(examiner.contestant(), builder, *audit); // for the tournament
    const double rate = (audit->winRates[0] + audit->winRates[1]) / 2;
    return {.rate = rate,
            .forfeits = audit->forfeits,
            .method = QObject::tr("exactly %1").arg(percentText(rate, 2)),
            .consistent = audit->inconsistencies.count == 0,
            .isPerfect = audit->blunders.count == 0 && audit->forfeits.total() == 0};
}

bool missedDeadlines(const Forfeits& forfeits) {
    const auto& transientFault = forfeits.behaviour.transientFault;
    return forfeits.count(Ending::Deadline) > 0 ||
           (transientFault && transientFault->reason == Ending::Deadline);
}

/// PlayerHost.java puts the student's line before an exception: "TowerNimPlayer.java:12: ...".
QString placeOf(const Forfeits::Case& evidence) {
    const QString place = qString(evidence.fault->answer).section(": ", 0, 0);
    return evidence.fault->reason == Ending::Exception && place.contains(".java:") ? place
                                                                                   : QString();
}

QString firstPlaceIn(const Forfeits& forfeits) {
    for (const Forfeits::Case& evidence : forfeits.cases()) {
        if (const QString place = placeOf(evidence); !place.isEmpty()) {
            return printable(place);
        }
    }
    return {};
}

/// Returns only the reasons for the forfeits. Towers, answers and output would reveal the
/// parameters.
QString reasonsOf(const Forfeits& forfeits) {
    QStringList reasons;
    for (const Forfeits::Case& evidence : forfeits.cases()) {
        const QString answer = qString(evidence.fault->answer);
        const QString place = placeOf(evidence);
        // If no student's line is named, the message is the kit's, as for a missing constructor.
        const bool fromKit = evidence.fault->reason == Ending::Exception &&
                             answer.startsWith("java.lang.IllegalStateException: ");
        if (!place.isEmpty()) {
            reasons << QObject::tr("%1 at %2").arg(answer.section(": ", 1, 1), place);
        } else if (fromKit) {
            reasons << answer.section(": ", 1).chopped(1);
        } else if (evidence.fault->reason == Ending::Deadline) {
            reasons << QObject::tr("a move took too long, as in an endless loop");
        } else {
            reasons << qString(toText(evidence.fault->reason));
        }
    }
    reasons.removeDuplicates();
    return printable(reasons.mid(0, 4).join(", "));
}

/// Adds a forfeit's tower, and the end of the player's output, to the outcome for "Show me".
void addStageCase(Outcome& outcome, const std::shared_ptr<const Fault>& fault) {
    if (fault) {
        outcome.stageCase = {"player", qString(fault->tower)};
        outcome.printed = printable(*fault->errorTail);
    }
}

Assessment assessPlay(const JavaBuild& build, const TowerNimSettings& settings,
                      const JobControl& control) {
    Assessment assessment;
    if (const QStringList bans = findPlayerBans(build); !bans.isEmpty()) {
        assessment.setAll({"player", "wins"}, {.cause = Outcome::Cause::BrokenRule,
                                               .summary = bans.front(),
                                               .detail = bans.mid(1).join('\n'),
                                               .place = bans.front().section(' ', 0, 0)});
        return assessment;
    }
    const Contestant player(build, {settings.moveTime, settings.confinement});

    // Feedback comes from small towers of our own choosing, which tell nothing of the parameters.
    Examiner examiner(player);
    const auto practice = auditOnThisThread(examiner, {4, 4}, AskTwiceUpTo::ForMarks,
                                            std::chrono::seconds(5), control);
    // Reuse the player's processes, unless a crash in practice could then affect its mark.
    if (player.behaviour().restarts > 0) {
        examiner = Examiner(player.freshCopy());
    }
    const Performance performance = measure(examiner, settings, control);
    const Forfeits& forfeits = performance.forfeits;
    const bool consistent =
        performance.consistent && (!practice || practice->inconsistencies.count == 0);
    assessment.dependsOnTiming = !practice || performance.ranOutOfTime || missedDeadlines(forfeits);

    if (player.behaviour().bytesPrinted > mostBytesPrinted) {
        assessment.remarks.append(
            {.summary =
                 QObject::tr("The player prints a lot while it plays, which the handout forbids."),
             .hint =
                 QObject::tr("Take out the System.out and System.err lines that a move reaches.")});
    }

    Outcome& legal = assessment.checks["player"];
    if (forfeits.total() == 0 && !forfeits.behaviour.givenUp) {
        legal = {Outcome::Cause::Passed};
    } else {
        const QString lead = forfeits.behaviour.givenUp
                                 ? QObject::tr("It kept failing, and was given up: %1.")
                                 : QObject::tr("It forfeited games: %1.");
        legal = {Outcome::Cause::WrongResult, lead.arg(reasonsOf(forfeits)),
                 practice ? practice->forfeits.report(1).join('\n') : QString(),
                 forfeits.report(2).join('\n')};
        legal.place = firstPlaceIn(forfeits);
        pointToMethod(legal, build, "getMove");
        if (practice && practice->smallestForfeit) {
            addStageCase(legal, practice->smallestForfeit);
        } else if (!forfeits.cases().empty()) {
            addStageCase(legal, forfeits.cases().front().fault);
        }
    }
    if (forfeits.behaviour.givenUp) {
        assessment.checks["wins"] = {.cause = Outcome::Cause::WrongResult,
                                     .summary = legal.summary,
                                     .place = legal.place,
                                     .lastLine = legal.lastLine,
                                     .stageCase = legal.stageCase};
        return assessment;
    }

    assessment.rate = performance.rate;
    Outcome wins{Outcome::Cause::Passed,
                 QObject::tr("It wins %1 against random.").arg(performance.method)};
    if (!performance.isPerfect) {
        wins.place = firstLineOf(build, "getMove");
        wins.lastLine = build.lastLineOfMethodAt(wins.place);
        wins.stageCase = {"player"};
    }
    if (practice && practice->blunders.smallest) {
        wins.detail = blunderText(*practice->blunders.smallest);
        wins.stageCase = {"player", qString(practice->blunders.smallest->tower.toString())};
    }
    if (!consistent) {
        wins.cause = Outcome::Cause::Undecided;
        wins.summary += ' ' + QObject::tr("But it gave two different answers for the same tower, "
                                          "so it may be using randomness.");
        legal = legal.passed() ? Outcome{Outcome::Cause::Undecided, wins.summary} : legal;
    } else if (!performance.settled) {
        wins.cause = Outcome::Cause::Undecided;
        wins.summary +=
            ' ' +
            QObject::tr("Time ran out before enough games were played to be sure of its points.");
    }
    assessment.checks["wins"] = wins;
    return assessment;
}

Assessment assessPlayer(const JavaBuild& build, const GradingSettings& given,
                        const JobControl& control) {
    const TowerNimSettings settings(given);
    const auto fault = std::ranges::find_if(build.faults, &JavaFault::isInWork);
    if (fault == build.faults.end()) {
        return assessPlay(build, settings, control);
    }
    Outcome failure = compileFailure(QObject::tr("%1 does not compile").arg(fault->file), *fault);
    if (fault->searched.contains("PureStack")) {
        failure.hint = QObject::tr("The player is compiled with the course's PureStack, not yours. "
                                   "That has only push, pop, peek, isEmpty, equals and toString.");
    }
    Assessment assessment;
    if (std::ranges::any_of(build.faults, &JavaFault::isInKit)) {
        throw StartError("The course's classes do not compile together with your code.\n" +
                         fault->errors);
    }
    // Compiling is part of "player". The wins stand if no move needs what does not compile.
    if (!needsAStub(build)) {
        assessment = assessPlay(build, settings, control);
    } else {
        assessment.checks["wins"] = failure;
    }
    assessment.checks["player"] = failure;
    return assessment;
}

QByteArray playerSettingsKey(const GradingSettings& given) {
    TowerNimSettings settings(given);
    if (isGradedExactly(settings)) {
        settings.games = settings.seed = 0;
    }
    QByteArray key;
    for (const std::uint64_t number : {settings.piles, settings.maxSize, settings.moveTime,
                                       settings.budget, settings.games, settings.seed}) {
        key += QByteArray::number(static_cast<qulonglong>(number)) + ' ';
    }
    for (const Threshold& threshold : settings.thresholds) {
        key += QByteArray::number(threshold.rate, 'g', 17) + ' ';
    }
    return key;
}

} // namespace

Exercise::Part playerPart() {
    return singleClassPart({"TowerNimPlayer", "getMove"}, {"player", "wins"}, assessPlayer,
                           playerSettingsKey);
}

} // namespace playbench
