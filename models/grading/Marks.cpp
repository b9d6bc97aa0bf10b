#include "models/grading/Marks.h"

#include "models/runs/Wording.h"
#include "rules/nim/Odds.h"

namespace playbench {
namespace {

ItemMark markItem(const QString& item, const Assessment& assessment, const Marking& marking) {
    ItemMark mark{item, 0.0, marking.mostFor(item), std::nullopt, {}};
    for (const QString& check : item == "wins" ? QStringList{item} : marking.checksOf(item)) {
        const Outcome outcome = assessment.checks.value(check, {Outcome::State::Undecided});
        if (outcome.state == Outcome::State::Undecided) {
            mark.points.reset();
        } else if (outcome.state == Outcome::State::Passed && mark.points) {
            *mark.points += item == "wins"
                                ? marking.settings.pointsFor(assessment.winRate.value_or(0))
                                : marking.points[check];
        }
        if (!outcome.summary.isEmpty() &&
            std::ranges::count(mark.outcomes, outcome.summary, &Outcome::summary) == 0) {
            mark.outcomes.push_back(outcome);
        }
    }
    return mark;
}

} // namespace

Marks::Marks(const Submission& handedIn, const Assessment& assessment, const Marking& marking)
    : submission(handedIn), winRate(assessment.winRate), rivals(assessment.rivals) {
    submission.packed.clear();
    const Decisions decisions = marking.teams.value(submission.team);
    for (const QString& path : decisions.use) {
        if (!handedIn.packed.contains(path)) {
            remarks << QObject::tr("The marking file chooses '%1', which this team does not have.")
                           .arg(path);
        }
    }
    for (const QString& item : rubricItems()) {
        ItemMark& mark = items.emplace_back(markItem(item, assessment, marking));
        if (decisions.overrides.contains(item)) {
            mark.override = decisions.overrides[item];
            mark.points = mark.override->points;
            if (mark.points > mark.most) {
                remarks << QObject::tr("%1: the override of %2 is more than the item's %3.")
                               .arg(item, pointsText(mark.points), pointsText(mark.most));
            }
        }
    }
}

std::optional<double> Marks::total() const {
    double sum = 0;
    for (const ItemMark& mark : items) {
        if (!mark.points) {
            return std::nullopt;
        }
        sum += *mark.points;
    }
    return std::round(100 * sum) / 100;
}

QStringList Marks::problems() const {
    // One cause, such as a file that does not compile, is told once, with all that it cost.
    QStringList causes;
    QMap<QString, QStringList> itemsByCause;
    for (const ItemMark& mark : items) {
        for (const Outcome& outcome : mark.outcomes) {
            if (outcome.state != Outcome::State::Passed) {
                causes << outcome.summary;
                itemsByCause[outcome.summary]
                    << (mark.override ? QObject::tr("%1 (overridden)").arg(mark.item) : mark.item);
            }
        }
    }
    causes.removeDuplicates();
    QStringList sentences = submission.problems;
    for (const QString& cause : causes) {
        sentences << itemsByCause[cause].join(", ") + ": " + cause;
    }
    return sentences + remarks + submission.notes;
}

QString pointsText(std::optional<double> points) {
    return points ? QString::number(*points) : QString();
}

Prospects::Prospects(const GradingSettings& settings) {
    const PositionBuilder builder(settings.piles, settings.maxSize);
    if (settings.maxSize > 100'000) {
        warnings << QObject::tr(
            "The built-in players' scores are not worked out for piles of over 100,000.");
        return;
    }
    for (const BuiltInPlayer& player : builtInPlayers()) {
        const double rate = exactWinRate(player, RandomPlayer{}, builder);
        builtIns.push_back({qString(toText(player)), rate, settings.pointsFor(rate)});
    }
    std::ranges::stable_sort(builtIns, std::greater(), &Entry::rate);
    for (const Tier& tier : settings.tiers) {
        if (tier.rate > builtIns.front().rate) {
            warnings << QObject::tr("Nobody can reach %1% for %2 here: a perfect player wins %3.")
                            .arg(QString::number(100 * tier.rate), countText(tier.points, "point"),
                                 percentText(builtIns.front().rate));
        }
    }
}

} // namespace playbench
