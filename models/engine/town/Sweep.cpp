#include "models/engine/town/Sweep.h"

#include "models/engine/files/Csv.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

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

SweepPoint pointOf(std::uint64_t value, const std::vector<double>& samples) {
    const auto n = static_cast<double>(samples.size());
    SweepPoint point{value, samples.size(),
                     std::accumulate(samples.begin(), samples.end(), 0.0) / n};
    if (samples.size() > 1) {
        double squares = 0;
        for (const double sample : samples) {
            squares += (sample - point.mean) * (sample - point.mean);
        }
        point.margin = studentsT(samples.size() - 1) * std::sqrt(squares / (n - 1) / n);
    }
    return point;
}

std::optional<double> ratioOf(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? std::nullopt
                      : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

std::vector<SweepMeasure> makeMeasures() {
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
        {"better_off", "Share of kids better off",
         [](Run run, Settings town) { return ratioOf(run.betterOff, town.kids); }},
        {"worse_off", "Share of kids worse off",
         [](Run run, Settings town) { return ratioOf(run.worseOff, town.kids); }},
    };
    for (std::size_t id = 0; const Preference& preference : builtInPreferences()) {
        std::string key = "change_" + preference.name;
        std::ranges::replace(key, '-', '_');
        measures.push_back({key, preference.name, [id = id++](Run run, Settings) {
                                const auto& own = run.byPreference.at(id);
                                return own ? std::optional(own->change()) : std::nullopt;
                            }});
    }
    return measures;
}

} // namespace

const std::vector<std::string>& variedNames() {
    static const std::vector<std::string> names{"kids", "houses", "rounds", "mix"};
    return names;
}

std::string_view usualSweepValues(Varied varied) {
    return std::array{"4 8 16 32 64 128", "0..24:3", "0 1 2 5 10 20 50", "0..100:10"}.at(
        static_cast<std::size_t>(varied));
}

std::vector<std::uint64_t> parseSweepValues(Varied varied, std::string_view text) {
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::set<std::uint64_t> values;
    for (const std::string& word : splitWords(spaced)) {
        if (word.size() == 3 && word.starts_with('0') && word.find('.') == std::string::npos) {
            throw InputError("A comma separates values here, so write 1000 and not 1,000.");
        }
        addValues(values, rangeOf(varied), word);
    }
    if (values.empty()) {
        throw InputError("Give some values, such as " + std::string(usualSweepValues(varied)) +
                         ".");
    }
    return {values.begin(), values.end()};
}

TownSettings SweepSettings::settingsOf(std::uint64_t run) const {
    TownSettings one = town;
    // Consecutive seeds cannot collide, and Random makes neighbouring ones unrelated.
    one.seed = Random(town.seed, Stream::Sweep).below(1'000'000'000) + run;
    switch (varied) {
    case Varied::Kids:
        one.kids = valueOf(run);
        break;
    case Varied::Houses:
        one.houses = valueOf(run);
        break;
    case Varied::Rounds:
        one.rounds = valueOf(run);
        break;
    case Varied::Mix:
        one.mix = PreferenceMix{town.mix.value_or(PreferenceMix{}).preference, valueOf(run)};
        break;
    }
    return one;
}

std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings) {
    const Runner::Plan plan{.items = sweepRunsRange.check(settings.runs()),
                            .threads = settings.threads};
    auto play = [settings](Chunk chunk, const JobControl& control) {
        const TownSettings one = settings.settingsOf(chunk.first);
        Simulation simulation = setUpTown(one);
        simulation.playTo({roundsRange.check(one.rounds)}, heartbeatOf(control));
        return [run = std::make_shared<const TownSummary>(summarise(simulation))](SweepRuns& runs) {
            runs.push_back(run);
        };
    };
    return std::make_unique<SweepJob>(plan, SweepRuns{}, [play] { return play; });
}

const std::vector<SweepMeasure>& sweepMeasures() {
    static const std::vector<SweepMeasure> measures = makeMeasures();
    return measures;
}

std::vector<SweepPoint> sweepPoints(const SweepSettings& settings, const SweepRuns& runs,
                                    const SweepMeasure& measure) {
    std::vector<SweepPoint> points;
    for (std::uint64_t first = 0; first < runs.size(); first += settings.replicates) {
        const TownSettings town = settings.settingsOf(first);
        std::vector<double> samples;
        for (auto run = first; run < std::min(first + settings.replicates, runs.size()); ++run) {
            if (const auto sample = measure.of(*runs[run], town)) {
                samples.push_back(*sample);
            }
        }
        if (!samples.empty()) {
            points.push_back(pointOf(settings.valueOf(first), samples));
        }
    }
    return points;
}

QString meanText(const SweepPoint& point) {
    return QString::number(point.mean, 'f', 3) +
           (point.margin ? " ± " + QString::number(*point.margin, 'f', 3) : "");
}

void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs) {
    std::vector<CsvCell> cells{"run",    "replicate", "seed",           "kids",
                               "houses", "rounds",    "mix_preference", "mix_percent",
                               "visits", "meetings",  "swaps"};
    for (const SweepMeasure& measure : sweepMeasures()) {
        cells.emplace_back(measure.key);
    }
    file.write(csvRow(cells));
    for (std::uint64_t run = 0; run < runs.size(); ++run) {
        const TownSettings town = settings.settingsOf(run);
        const TownCounts& counts = runs[run]->counts;
        cells = {run + 1,
                 run % settings.replicates + 1,
                 town.seed,
                 town.kids,
                 town.houseCount(),
                 town.rounds,
                 town.mix ? builtInPreferences().at(town.mix->preference).name : "",
                 town.mix ? CsvCell(town.mix->percent) : "",
                 counts.visits,
                 counts.meetings,
                 counts.swaps};
        for (const SweepMeasure& measure : sweepMeasures()) {
            const auto number = measure.of(*runs[run], town);
            cells.push_back(number ? CsvCell(*number) : "");
        }
        file.write(csvRow(cells));
    }
}

QString commandFor(const SweepSettings& settings) {
    const TownSettings& town = settings.town;
    QStringList values;
    for (const std::uint64_t value : settings.values) {
        values << QString::number(value);
    }
    const PreferenceId mixed = town.mix.value_or(PreferenceMix{}).preference;
    CommandText line("sweep");
    line.add("--vary", qString(settings.varied == Varied::Mix
                                   ? builtInPreferences().at(mixed).name
                                   : variedNames().at(static_cast<std::size_t>(settings.varied))))
        .add("--values", values.join(','))
        .add("--replicates", settings.replicates);
    if (settings.varied != Varied::Kids) {
        line.add("--kids", town.kids);
    }
    if (settings.varied != Varied::Houses && town.houses) {
        line.add("--houses", *town.houses);
    }
    if (settings.varied != Varied::Rounds) {
        line.add("--rounds", town.rounds);
    }
    return line.add("--seed", town.seed).toString();
}

} // namespace playbench
