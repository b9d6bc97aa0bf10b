#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/town/SweepSettings.h"

namespace playbench {

/// A sweep's finished runs, in the order of play. Shared pointers keep a snapshot cheap.
using SweepRuns = std::vector<std::shared_ptr<const TownSummary>>;
using SweepJob = Job<SweepRuns>;

/// Starts a background job that plays every run of a sweep. Throws InputError for bad settings.
std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings);

/// A statistic of one run, such as the share of kids better off. `of` computes it, or returns
/// nullopt if the run has no such value.
struct SweepMeasure {
    QString key; ///< in CSV and JSON
    QString title;
    std::function<std::optional<double>(const TownSummary&, const TownSettings&)> of;
    std::optional<PreferenceId> preference = std::nullopt; ///< nullopt if it covers all kids
    bool isShare = false;                                  ///< a fraction of kids or towns, 0 to 1
};

/// Returns all the statistics that a sweep reports, in the order of the CSV columns.
std::vector<SweepMeasure> sweepMeasures(std::span<const Preference> preferences,
                                        bool withBest = false);

/// Returns the measure with this key, such as "better_off". The key must be a built-in one.
SweepMeasure sweepMeasure(const QString& key);

/// Returns a measure: the share of kids with preference `id` who rate their last basket `verdict`
/// against their first. It has no CSV column.
SweepMeasure shareOfKids(std::span<const Preference> preferences, std::size_t id, Verdict verdict);

/// The mean of a measure over several runs, with its margin of error.
struct Estimate {
    std::uint64_t runs = 0;
    double mean = 0;
    std::optional<double> margin = std::nullopt; ///< of the 95% t interval; nullopt for one run
};

/// Returns the mean and 95% margin of `samples`, or nullopt if there are none.
std::optional<Estimate> estimateOf(std::span<const double> samples);

/// Returns 1 if the whole interval of `a` is above that of `b`, -1 if it is below, and otherwise 0.
int compareEstimates(const Estimate& a, const Estimate& b);

/// Formats a mean and its margin: "0.214 ± 0.012".
QString meanText(const Estimate& estimate);

/// Returns the mean of `measure` at each point of a sweep, or nullopt where no run has a value.
std::vector<std::optional<Estimate>>
sweepPoints(const SweepSettings& settings, const SweepRuns& runs, const SweepMeasure& measure);

/// Writes a sweep as CSV, with a row for each run and a column for each setting and measure.
void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs);

} // namespace playbench
