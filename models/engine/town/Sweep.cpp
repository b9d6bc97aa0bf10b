#include "models/engine/town/Sweep.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/BestTrades.h"
#include "models/engine/town/HistoryWriter.h"
#include "rules/text/Text.h"

#include <QObject>

#include <cmath>
#include <numeric>
#include <set>

namespace playbench {
namespace {

constexpr Range sweepValuesRange{"The number of values", 1, 1000};

Range rangeOf(Varied varied) {
    return std::array{kidsRange, housesRange, roundsRange, mixRange}.at(
        static_cast<std::size_t>(varied));
}

/// "12", "1..5" or "0..100:25"
void addValues(std::set<std::uint64_t>& values, Range range, std::string_view word) {
    const std::size_t dots = word.find("..");
    const std::uint64_t first = range.parse(word.substr(0, dots));
    const std::string_view rest = dots == std::string_view::npos ? word : word.substr(dots + 2);
    const std::size_t colon = rest.find(':');
    const std::uint64_t last =
        Range{"The end of a range", first, range.most}.parse(rest.substr(0, colon));
    const std::uint64_t step = colon == std::string_view::npos
                                   ? 1
                                   : Range{"The step", 1, range.most}.parse(rest.substr(colon + 1));
    sweepValuesRange.check(values.size() + (last - first) / step + 1);
    for (std::uint64_t value = first; value <= last; value += step) {
        values.insert(value);
    }
}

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

const QStringList& settingNames() {
    static const QStringList names{"kids", "houses", "rounds"};
    return names;
}

void setValue(TownSettings& town, const SweepAxis& axis, std::uint64_t value) {
    switch (axis.varied) {
    case Varied::Kids:
        town.kids = value;
        break;
    case Varied::Houses:
        town.houses = value;
        break;
    case Varied::Rounds:
        town.rounds = value;
        break;
    case Varied::Mix:
        town.mix.insert(town.mix.begin(), {axis.preference, value});
        break;
    }
}

/// The best trades do not depend on the seed, so the runs of one town share the answer.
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

QString SweepAxis::valuesText(QChar separator) const {
    QStringList texts;
    for (const std::uint64_t value : values) {
        texts << QString::number(value);
    }
    return texts.join(separator);
}

QString SweepAxis::name(std::span<const Preference> preferences) const {
    return varied == Varied::Mix ? qString(preferences[preference].name)
                                 : settingNames().at(static_cast<qsizetype>(varied));
}

QString SweepAxis::title(std::span<const Preference> preferences) const {
    return varied == Varied::Mix
               ? QObject::tr("% of kids who prefer %1").arg(name(preferences))
               : QStringList{QObject::tr("Kids"), QObject::tr("Houses"), QObject::tr("Rounds")}.at(
                     static_cast<qsizetype>(varied));
}

SweepAxis parseSweepAxis(const QString& name, std::span<const Preference> preferences) {
    QStringList names = settingNames();
    for (const Preference& preference : preferences) {
        names << qString(preference.name);
    }
    const qsizetype index = names.indexOf(qString(lowerCase(name.toStdString())));
    if (index < 0) {
        throw inputError("Cannot vary " + inQuotes(name) + "." + didYouMean(name, names) +
                         " Choose one of " + names.join(", ") + ".");
    }
    const qsizetype settings = settingNames().size();
    return {static_cast<Varied>(std::min(index, settings)),
            {},
            static_cast<PreferenceId>(std::max<qsizetype>(0, index - settings))};
}

QString usualSweepValues(Varied varied) {
    return std::array{"4 8 16 32 64 128", "0..24:3", "0 1 2 5 10 20 50", "0..100:10"}.at(
        static_cast<std::size_t>(varied));
}

std::vector<std::uint64_t> parseSweepValues(Varied varied, const QString& text) {
    std::string spaced = text.toStdString();
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::set<std::uint64_t> values;
    for (const std::string& word : splitWords(spaced)) {
        if (word.size() == 3 && word.starts_with('0') && word.find('.') == std::string::npos) {
            throw InputError("A comma separates values here, so write 1000 and not 1,000.");
        }
        addValues(values, rangeOf(varied), word);
    }
    if (values.empty()) {
        throw inputError("Give some values, such as " + usualSweepValues(varied) + ".");
    }
    return {values.begin(), values.end()};
}

TownSettings SweepSettings::settingsOf(std::uint64_t run) const {
    TownSettings one = before && run < replicates ? town.withOwnTown(before) : town;
    // Consecutive seeds cannot collide, and Random makes neighbouring ones unrelated.
    one.seed = Random(town.seed, Stream::Sweep).below(1'000'000'000) + run;
    if (by) {
        setValue(one, *by, byValueAt(run / replicates));
    }
    setValue(one, axis, valueAt(run / replicates));
    return one;
}

void SweepSettings::check() const {
    if (town.own && (varies(Varied::Kids) || varies(Varied::Houses))) {
        throw InputError("Only generated towns can vary their numbers of kids and houses.");
    }
    if (std::max(axis.preference, by ? by->preference : PreferenceId{0}) >=
        town.preferences().size()) {
        throw InputError("That preference cannot be used until the town's scripts work.");
    }
    if (by && by->name(town.preferences()) == axis.name(town.preferences())) {
        throw inputError("Both axes vary " + inQuotes(axis.name(town.preferences())) +
                         ". Choose two different settings.");
    }
    sweepRunsRange.check(runs());
    // The values rise, so the first point has the smallest shares and the last the largest.
    for (const std::uint64_t run : {runs() - 1, std::uint64_t{0}}) {
        checkShares(settingsOf(run).mix, town.preferences());
    }
}

std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings) {
    settings.check();
    const Runner::Plan plan{.items = settings.runs(), .threads = settings.threads};
    auto play = [settings, maker = std::make_shared<TownMaker>(),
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
        {"better_off",
         "Share of kids better off",
         [](Run run, Settings town) { return ratioOf(run.betterOff, town.kids); },
         {},
         true},
        {"worse_off",
         "Share of kids worse off",
         [](Run run, Settings town) { return ratioOf(run.worseOff, town.kids); },
         {},
         true},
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

QString pointText(const SweepSettings& settings, std::uint64_t point) {
    if (settings.before) {
        return point == 0 ? QObject::tr("before my changes") : QObject::tr("after my changes");
    }
    const auto textOf = [&](const SweepAxis& axis, std::uint64_t value) {
        return QStringList{QObject::tr("with %1").arg(countText(value, "kid")),
                           QObject::tr("with %1").arg(countText(value, "house")),
                           QObject::tr("after %1").arg(countText(value, "round")),
                           QObject::tr("when %1% prefer %2")
                               .arg(countText(value), axis.name(settings.town.preferences()))}
            .at(static_cast<qsizetype>(axis.varied));
    };
    const QString text = textOf(settings.axis, settings.valueAt(point));
    return settings.by
               ? QObject::tr("%1 and %2").arg(text, textOf(*settings.by, settings.byValueAt(point)))
               : text;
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

QString commandFor(const SweepSettings& settings) {
    const TownSettings& town = settings.town;
    if (settings.before || (town.own && settings.varies(Varied::Mix))) {
        throw InputError("No command asks this: the command can vary only a town file's rounds.");
    }
    CommandText line("sweep");
    if (town.own) {
        line.add(town.file);
    }
    line.add("--vary", settings.axis.name(town.preferences()))
        .add("--values", settings.axis.valuesText(','));
    if (settings.by) {
        line.add("--by", settings.by->name(town.preferences()))
            .add("--by-values", settings.by->valuesText(','));
    }
    line.add("--replicates", settings.replicates).addAll(mixFlags(town));
    if (!settings.varies(Varied::Kids) && !town.own) {
        line.add("--kids", town.kids);
    }
    if (!settings.varies(Varied::Houses) && town.houses && !town.own) {
        line.add("--houses", *town.houses);
    }
    if (!settings.varies(Varied::Rounds)) {
        line.add("--rounds", town.rounds);
    }
    if (settings.findsBest) {
        line.add("--best");
    }
    return line.add("--seed", town.seed).toString();
}

} // namespace playbench
