#include "models/engine/town/Sweep.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/BestTrades.h"
#include "models/engine/town/HistoryWriter.h"

#include <cmath>
#include <numeric>

namespace playbench {
namespace {

/// The 97.5th percentile of Student's t: a table, then the Cornish-Fisher series (error < 0.001).
double studentsT(std::uint64_t degrees) {
    constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
    if (degrees <= few.size()) {
        return few.at(degrees - 1);
    }
    const auto n = static_cast<double>(degrees);
    return 1.959964 + (2.372272 + (2.822499 + 2.555850 / n) / n) / n;
}

std::optional<double> ratioOf(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? std::nullopt
                      : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

/// Caches the best trades of the last town. They do not depend on the seed, so its runs share them.
class LastBestTrades {
public:
    std::optional<std::uint64_t> betterOff(const std::shared_ptr<const Verdicts>& town,
                                           const JobControl& control) {
        if (town != m_town) {
            m_betterOff = findBestTrades(*town, heartbeatOf(control)).betterOff;
            m_town = town;
        }
        return m_betterOff;
    }

private:
    std::shared_ptr<const Verdicts> m_town;
    std::optional<std::uint64_t> m_betterOff;
};

} // namespace

std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings) {
    settings.check();
    const Runner::Plan plan{.items = settings.runs(), .threads = settings.threads};
    auto play = [settings, maker = std::make_shared<TownFactory>(),
                 best = LastBestTrades()](Chunk chunk, const JobControl& control) mutable {
        const TownSettings one = settings.settingsOf(settings.runPlayedAt(chunk.first));
        const Simulation start = maker->setUp(one, control);
        const auto run =
            std::make_shared<TownSummary>(playAndSummarise(start, one.rounds, control));
        if (settings.findsBest) {
            run->bestBetterOff = best.betterOff(start.verdicts(), control);
        }
        return [run](SweepRuns& runs) { runs.push_back(run); };
    };
    return std::make_unique<SweepJob>(plan, SweepRuns{}, [play] { return play; });
}

std::vector<SweepMeasure> sweepMeasures(std::span<const Preference> preferences, bool withBest) {
    using Run = const TownSummary&;
    using Settings = const TownSettings&;
    std::vector<SweepMeasure> measures{
        {"change", "Change in satisfaction",
         [](Run run, Settings) { return run.satisfaction.change(); }},
        {"satisfaction", "Satisfaction at the end",
         [](Run run, Settings) { return run.satisfaction.end; }},
        {"swap_rate", "Swaps per encounter",
         [](Run run, Settings) {
             return ratioOf(run.counts.swaps, run.counts.visits + run.counts.meetings);
         }},
        {.key = "better_off",
         .title = "Share of kids better off",
         .of = [](Run run, Settings town) { return ratioOf(run.betterOff, town.kids); },
         .isShare = true},
        {.key = "worse_off",
         .title = "Share of kids worse off",
         .of = [](Run run, Settings town) { return ratioOf(run.worseOff, town.kids); },
         .isShare = true},
    };
    const auto addChanges = [&](std::size_t first, std::size_t end) {
        for (std::size_t id = first; id < end; ++id) {
            measures.push_back({qString(columnFor("change", preferences[id])),
                                "Change, for " + qString(preferences[id].name) + " kids",
                                [id](Run run, Settings) {
                                    const auto& own = run.byPreference.at(id);
                                    return own ? std::optional(own->change()) : std::nullopt;
                                },
                                id});
        }
    };
    addChanges(0, builtInPreferences().size());
    measures.push_back(
        {"settled",
         "Share of towns that settled",
         [](Run run, Settings) { return ratioOf(run.settledRound ? 1 : 0, run.isExact ? 1 : 0); },
         {},
         true});
    measures.push_back(
        {"settled_round", "Rounds to settle, in towns that did", [](Run run, Settings) {
             return ratioOf(run.settledRound.value_or(0), run.settledRound ? 1 : 0);
         }});
    addChanges(builtInPreferences().size(), preferences.size());
    if (withBest) {
        measures.push_back({"best_better_off",
                            "Share better off by the best trades",
                            [](Run run, Settings town) {
                                return ratioOf(run.bestBetterOff.value_or(0),
                                               run.bestBetterOff ? town.kids : 0);
                            },
                            {},
                            true});
    }
    return measures;
}

SweepMeasure sweepMeasure(const QString& key) {
    const std::vector<SweepMeasure> all = sweepMeasures(builtInPreferences(), true);
    return all.at(
        static_cast<std::size_t>(std::ranges::find(all, key, &SweepMeasure::key) - all.begin()));
}

SweepMeasure shareOfKids(std::span<const Preference> preferences, std::size_t id, Verdict verdict) {
    return {{},
            "Share of " + qString(preferences[id].name) +
                (isBetter(verdict) ? " kids better off" : " kids worse off"),
            [=](const TownSummary& run, const TownSettings&) {
                const Outcomes::Tally& kids = run.outcomes.at(id);
                return ratioOf(kids.at(static_cast<std::size_t>(verdict)),
                               std::accumulate(kids.begin(), kids.end(), std::uint64_t{0}));
            },
            id,
            true};
}

std::optional<Estimate> estimateOf(std::span<const double> samples) {
    if (samples.empty()) {
        return std::nullopt;
    }
    const auto n = static_cast<double>(samples.size());
    Estimate estimate{samples.size(), std::accumulate(samples.begin(), samples.end(), 0.0) / n};
    if (samples.size() > 1) {
        double squares = 0;
        for (const double sample : samples) {
            squares += (sample - estimate.mean) * (sample - estimate.mean);
        }
        estimate.margin = studentsT(samples.size() - 1) * std::sqrt(squares / (n - 1) / n);
    }
    return estimate;
}

std::vector<std::optional<Estimate>>
sweepPoints(const SweepSettings& settings, const SweepRuns& runs, const SweepMeasure& measure) {
    std::vector<std::optional<Estimate>> points;
    for (std::uint64_t point = 0; point < settings.points(); ++point) {
        const TownSettings town = settings.settingsOf(point * settings.replicates);
        std::vector<double> samples;
        for (std::uint64_t turn = point; turn < runs.size(); turn += settings.points()) {
            if (const auto sample = measure.of(*runs[turn], town)) {
                samples.push_back(*sample);
            }
        }
        points.push_back(estimateOf(samples));
    }
    return points;
}

int compareEstimates(const Estimate& a, const Estimate& b) {
    constexpr double rounding = 1e-9;
    if (!a.margin || !b.margin || std::abs(a.mean - b.mean) <= *a.margin + *b.margin + rounding) {
        return 0;
    }
    return a.mean > b.mean ? 1 : -1;
}

QString meanText(const Estimate& estimate) {
    const int decimals = std::abs(estimate.mean) < 10 ? 3 : 1;
    return QString::number(estimate.mean, 'f', decimals) +
           (estimate.margin ? " ± " + QString::number(*estimate.margin, 'f', decimals) : "");
}

void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs) {
    std::vector<CsvCell> cells{"run",    "replicate", "seed",           "kids",
                               "houses", "rounds",    "mix_preference", "mix_percent",
                               "visits", "meetings",  "swaps"};
    const std::vector<SweepMeasure> measures =
        sweepMeasures(settings.town.preferences(), settings.findsBest);
    for (const SweepMeasure& measure : measures) {
        cells.emplace_back(measure.key);
    }
    cells.emplace_back("mix");
    file.write(csvRow(cells));
    for (std::uint64_t run = 0; run < settings.runs(); ++run) {
        const std::uint64_t turn =
            run % settings.replicates * settings.points() + run / settings.replicates;
        if (turn >= runs.size()) {
            continue; // the sweep was stopped before it
        }
        const TownSettings town = settings.settingsOf(run);
        const TownCounts& counts = runs[turn]->counts;
        cells = {run + 1,
                 run % settings.replicates + 1,
                 town.seed,
                 town.kids,
                 town.houseCount(),
                 town.rounds,
                 town.mix.empty() ? "" : town.preferences().at(town.mix[0].preference).name,
                 town.mix.empty() ? "" : CsvCell(town.mix[0].percent),
                 counts.visits,
                 counts.meetings,
                 counts.swaps};
        for (const SweepMeasure& measure : measures) {
            const auto number = measure.of(*runs[turn], town);
            cells.push_back(number ? CsvCell(*number) : "");
        }
        cells.emplace_back(mixText(town));
        file.write(csvRow(cells));
    }
}

} // namespace playbench
