#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/town/SweepSettings.h"

namespace playbench {

/// The runs so far, in the order of play. They are shared, so that a snapshot is cheap.
using SweepRuns = std::vector<std::shared_ptr<const TownSummary>>;
using SweepJob = Job<SweepRuns>;

/// Throws InputError.
std::unique_ptr<SweepJob> startSweep(const SweepSettings& settings);

/// A number that a run may have.
struct SweepMeasure {
    QString key; ///< in CSV and JSON
    QString title;
    std::function<std::optional<double>(const TownSummary&, const TownSettings&)> of;
    std::optional<PreferenceId> preference = std::nullopt; ///< none for the whole town's
    bool isShare = false;                                  ///< of kids or of towns, from 0 to 1
};

/// In the order of the CSV columns.
std::vector<SweepMeasure> sweepMeasures(std::span<const Preference> preferences,
                                        bool withBest = false);

/// One of the whole town's, by its key.
SweepMeasure sweepMeasure(const QString& key);

/// The share of one preference's kids who end with this verdict on their basket. It has no column.
SweepMeasure shareOfKids(std::span<const Preference> preferences, std::size_t id, Verdict verdict);

/// The mean of some samples.
struct Estimate {
    std::uint64_t runs = 0;
    double mean = 0;
    std::optional<double> margin = std::nullopt; ///< of the 95% t interval; one run gives none
};

/// Nothing for no samples.
std::optional<Estimate> estimateOf(std::span<const double> samples);

/// 1 if the whole interval of `a` is above that of `b`, -1 if it is below, and otherwise 0.
int compareEstimates(const Estimate& a, const Estimate& b);

/// "0.214 ± 0.012"
QString meanText(const Estimate& estimate);

/// By point, over its replicates; nothing for one where no run has this measure.
std::vector<std::optional<Estimate>>
sweepPoints(const SweepSettings& settings, const SweepRuns& runs, const SweepMeasure& measure);

/// Tidy CSV: a row for each run, a column for each setting and measure.
void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs);

} // namespace playbench
