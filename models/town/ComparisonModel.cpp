#include "models/town/ComparisonModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

using Recipes = std::array<TownSettings, 2>;

double shareBetterOff(const TownSummary& summary, const TownSettings& settings) {
    return static_cast<double>(summary.betterOff) / static_cast<double>(settings.kids);
}

Caption oneSeedVerdict(const std::array<ComparisonModel::Result, 2>& results) {
    const double before = results[0].summary.satisfaction.change();
    const double after = results[1].summary.satisfaction.change();
    return {before == after
                ? ComparisonModel::tr("On this seed, the town gains just as much as before.")
            : after > before
                ? ComparisonModel::tr("On this seed, the town gains more than before.")
                : ComparisonModel::tr("On this seed, the town gains less than before."),
            ComparisonModel::tr("But one seed can be lucky.")};
}

/// The seeds are paired: each is played by both towns, and the differences are what is tested.
Caption manySeedsVerdict(const Recipes& recipes, const JobControl& control) {
    const std::uint64_t seeds =
        std::clamp<std::uint64_t>(2'000'000 / std::max(recipes[0].kids, recipes[1].kids), 10, 500);
    std::vector<double> gains;
    std::vector<double> betterOff;
    TownMaker maker;
    for (std::uint64_t run = 0; run < seeds; ++run) {
        gains.push_back(0);
        betterOff.push_back(0);
        for (int sign = -1; const TownSettings& recipe : recipes) {
            const TownSettings one = SweepSettings{.axis = {Varied::Rounds, {recipe.rounds}},
                                                   .replicates = seeds,
                                                   .town = recipe}
                                         .settingsOf(run);
            const TownSummary summary =
                playAndSummarise(maker.setUp(one, control), one.rounds, control);
            gains.back() += sign * summary.satisfaction.change();
            betterOff.back() += sign * 100 * shareBetterOff(summary, one);
            sign = 1;
        }
    }
    const Estimate gain = *estimateOf(gains);
    const Estimate share = *estimateOf(betterOff);
    QStringList sure;
    if (std::abs(gain.mean) > *gain.margin) {
        sure << (gain.mean > 0 ? ComparisonModel::tr("the town gains more satisfaction")
                               : ComparisonModel::tr("the town gains less satisfaction"));
    }
    if (std::abs(share.mean) > *share.margin) {
        sure << (share.mean > 0 ? ComparisonModel::tr("more kids end better off")
                                : ComparisonModel::tr("fewer kids end better off"));
    }
    return {sure.isEmpty() ? ComparisonModel::tr("The difference could be luck, by either measure.")
                           : ComparisonModel::tr("More than luck: %1.")
                                 .arg(sure.join(ComparisonModel::tr(", and "))),
            ComparisonModel::tr(
                "Over %1, its gain in satisfaction differs by %2, and the share of kids "
                "better off by %3 points. The margins are for 95%.")
                .arg(countText(seeds, "seed"),
                     QString::asprintf("%+.3f ± %.3f", gain.mean, *gain.margin),
                     QString::asprintf("%+.1f ± %.1f", share.mean, *share.margin))};
}

} // namespace

ComparisonModel::ComparisonModel(TownModel* town, TownDocument* document)
    : m_town(town), m_document(document) {
    connect(document, &TownDocument::changed, this, &ComparisonModel::compare);
    connect(&m_tasks, &TaskQueue::busyChanged, this, &ComparisonModel::changed);
    connect(&m_tasks, &TaskQueue::failed, this,
            [this](const QString& message) { say({tr("The comparison failed."), message}); });
}

void ComparisonModel::setWatched(bool watched) {
    m_watched = watched;
    watched && !m_pinned ? pin() : compare();
}

void ComparisonModel::pin() {
    if (m_town->isPlayable()) {
        m_pinned = m_document->recipe();
        m_pinnedTown = m_town->simulation().verdicts();
    }
    compare();
}

std::array<TownSettings, 2> ComparisonModel::recipes() const {
    Recipes both{*m_pinned, m_document->recipe()};
    for (TownSettings& recipe : both) {
        recipe.seed = m_town->simulation().seed();
        recipe.rounds = rounds;
    }
    return both;
}

void ComparisonModel::compare() {
    m_tasks.stop();
    m_results.reset();
    if (!m_watched || !m_pinned || !m_town->isPlayable()) {
        return say({m_watched ? tr("Fix the town's script to compare it.") : QString()});
    }
    m_isUnchanged = m_pinnedTown == m_town->simulation().verdicts();
    say({tr("Working…")});
    m_tasks.replace([this, both = recipes()](const JobControl& control) {
        std::array<Result, 2> results;
        for (const Side side : {Before, After}) {
            const Simulation start = setUpTown(both.at(side), control);
            results.at(side) = {{start.verdicts(), &start.town()},
                                playAndSummarise(start, rounds, control)};
        }
        return [this, results] {
            m_results = results;
            say(m_isUnchanged
                    ? Caption{tr("What if…? Move a slider, or change the town in any other way."),
                              tr("Both towns are then played for %1 on the same seed.")
                                  .arg(countText(rounds, "round"))}
                    : oneSeedVerdict(results));
        };
    });
}

void ComparisonModel::repeat() {
    if (canRepeat()) {
        say({tr("Repeating both over many seeds…")});
        m_tasks.replace([this, both = recipes()](const JobControl& control) {
            return [this, verdict = manySeedsVerdict(both, control)] { say(verdict); };
        });
    }
}

void ComparisonModel::say(Caption verdict) {
    m_verdict = std::move(verdict);
    emit changed();
}

} // namespace playbench
