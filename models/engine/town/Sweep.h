#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/town/TownRun.h"

namespace playbench {

inline constexpr Range sweepRunsRange{"The number of runs (values times replicates)", 1, 100'000};
inline constexpr Range replicatesRange{"The number of replicates", 1, 100'000};

/// The setting that a sweep varies.
enum class Varied { Kids, Houses, Rounds, Mix };

/// "kids", "houses", "rounds", "mix"
const std::vector<std::string>& variedNames();

/// Values worth trying first, as parseSweepValues reads them.
std::string_view usualSweepValues(Varied varied);

/// Reads "8 16 32", "8,16,32" or "0..100:25", into rising order. Throws InputError.
std::vector<std::uint64_t> parseSweepValues(Varied varied, std::string_view text);

/// One struct serves the command's flags and the page's fields.
struct SweepSettings {
    Varied varied = Varied::Houses;
    std::vector<std::uint64_t> values;
    std::uint64_t replicates = 20;

    /// All that is not varied. The runs' seeds come from its seed, and its mix, if that is varied,
    /// names the preference.
    TownSettings town;
    unsigned threads = allCores();

    std::uint64_t runs() const { return values.size() * replicates; }
    std::uint64_t valueOf(std::uint64_t run) const { return values.at(run / replicates); }

    /// Runs go value by value, and no two share a seed.
    TownSettings settingsOf(std::uint64_t run) const;
};

/// The runs so far, in order. They are shared, so that a snapshot is cheap.
using SweepRuns = std::vector<std::shared_ptr<const TownSummary>>;
using SweepJob = Job<SweepRuns>;

/// Throws InputError.
std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings);

/// A number that a run may have.
struct SweepMeasure {
    std::string key; ///< in CSV and JSON
    std::string title;
    std::function<std::optional<double>(const TownSummary&, const TownSettings&)> of;
};

/// Those of the whole town, and then the change in satisfaction for each built-in preference.
const std::vector<SweepMeasure>& sweepMeasures();
inline constexpr std::size_t wholeTownMeasures = 5;

/// A measure over the replicates of one value.
struct SweepPoint {
    std::uint64_t value = 0;
    std::uint64_t runs = 0;
    double mean = 0;
    std::optional<double> margin = std::nullopt; ///< of the 95% t interval; one run gives none
};

/// "0.214 ± 0.012"
QString meanText(const SweepPoint& point);

/// A point for each value that has a run with this measure.
std::vector<SweepPoint> sweepPoints(const SweepSettings& settings, const SweepRuns& runs,
                                    const SweepMeasure& measure);

/// Tidy CSV: a row for each run, a column for each setting and measure.
void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs);

/// For "Copy as command".
QString commandFor(const SweepSettings& settings);

} // namespace playbench
