#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/town/TownRun.h"

namespace playbench {

inline constexpr Range sweepRunsRange{"The number of runs (values times replicates)", 1, 100'000};
inline constexpr Range replicatesRange{"The number of replicates", 1, 100'000};

/// The setting that a sweep varies.
enum class Varied { Kids, Houses, Rounds, Mix };

/// Values worth trying first, as parseSweepValues reads them.
QString usualSweepValues(Varied varied);

/// Reads "8 16 32", "8,16,32" or "0..100:25", into rising order. Throws InputError.
std::vector<std::uint64_t> parseSweepValues(Varied varied, const QString& text);

/// A setting, and the values to try.
struct SweepAxis {
    Varied varied = Varied::Houses;
    std::vector<std::uint64_t> values = {};
    PreferenceId preference = 0; ///< whose share it is, for Varied::Mix

    /// As the flags take it: "houses", "apples".
    QString name(std::span<const Preference> preferences) const;

    /// "Houses", "% of kids who prefer apples".
    QString title(std::span<const Preference> preferences) const;
    QString valuesText(QChar separator) const;
};

/// An axis without values. Throws InputError.
SweepAxis parseSweepAxis(const QString& name, std::span<const Preference> preferences);

/// One struct serves the command's flags and the page's fields.
struct SweepSettings {
    static constexpr std::uint64_t usualReplicates = 20;

    SweepAxis axis;
    std::optional<SweepAxis> by = std::nullopt; ///< a second setting
    std::uint64_t replicates = usualReplicates;

    /// All that is not varied. The runs' seeds come from its seed.
    TownSettings town = {};
    unsigned threads = allCores();
    bool findsBest = false; ///< works out the best trades of each run

    /// Another town for the first point, so that two can be compared.
    std::shared_ptr<const Verdicts> before = nullptr;

    /// There is a point for each value, or for each pair of values, with `by` changing fastest.
    std::uint64_t points() const { return axis.values.size() * byCount(); }
    std::uint64_t runs() const { return points() * replicates; }
    std::uint64_t byCount() const { return by ? by->values.size() : 1; }
    std::uint64_t valueAt(std::uint64_t point) const { return axis.values.at(point / byCount()); }
    std::uint64_t byValueAt(std::uint64_t point) const { return by->values.at(point % byCount()); }

    bool varies(Varied setting) const {
        return axis.varied == setting || (by && by->varied == setting);
    }

    /// Runs are numbered point by point, and no two share a seed.
    TownSettings settingsOf(std::uint64_t run) const;

    /// They are played one from each point in turn, so that every point has an early estimate.
    std::uint64_t runPlayedAt(std::uint64_t turn) const {
        return turn % points() * replicates + turn / points();
    }

    /// Throws InputError for settings that do not go together.
    void check() const;
};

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

/// "with 6 houses", "after 10 rounds", "before my changes"
QString pointText(const SweepSettings& settings, std::uint64_t point);

/// Tidy CSV: a row for each run, a column for each setting and measure.
void writeSweep(OutputFile& file, const SweepSettings& settings, const SweepRuns& runs);

/// For "Copy as command".
QString commandFor(const SweepSettings& settings);

} // namespace playbench
