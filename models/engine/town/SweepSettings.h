#pragma once

#include "models/engine/town/TownRun.h"

namespace playbench {

inline constexpr Range sweepRunsRange{"The number of runs (values times replicates)", 1, 100'000};
inline constexpr Range replicatesRange{"The number of replicates", 1, 100'000};

/// The town setting that a sweep varies. Mix is the percentage of kids with one preference.
enum class Varied { Kids, Houses, Rounds, Mix };

/// Returns the default values to try for a setting, as text that parseSweepValues reads.
QString defaultSweepValues(Varied varied);

/// Parses "8 16 32", "8,16,32" or "0..100:25" into sorted, distinct values. Throws InputError.
std::vector<std::uint64_t> parseSweepValues(Varied varied, const QString& text);

/// One town setting that a sweep varies, and the values to try.
struct SweepAxis {
    Varied varied = Varied::Houses;
    std::vector<std::uint64_t> values = {};
    PreferenceId preference = 0; ///< the preference whose share varies, for Varied::Mix

    /// Returns the setting's name as --vary takes it: "houses", "apples".
    QString name(std::span<const Preference> preferences) const;

    /// Returns the axis title for a plot: "Houses", "% of kids who prefer apples".
    QString title(std::span<const Preference> preferences) const;
    QString valuesText(QChar separator) const;
};

/// Returns an axis, with no values yet, for the setting or preference called `name`. Throws
/// InputError.
SweepAxis parseSweepAxis(const QString& name, std::span<const Preference> preferences);

/// Describes a sweep: many runs of a town, with one or two settings varied. The `sweep` command and
/// the Questions tab both use it.
struct SweepSettings {

    SweepAxis axis;
    std::optional<SweepAxis> by = std::nullopt; ///< a second setting to vary
    /// How many runs, each with its own seed, are made for each value or pair of values.
    std::uint64_t replicates = 20;

    /// The settings that are not varied. Each run's seed is derived from `town.seed`.
    TownSettings town = {};
    unsigned threads = allCores();
    bool findsBest = false; ///< whether to find the best trades of each run too

    /// If not null, the first point runs this town in place of `town`, to compare the two.
    std::shared_ptr<const Verdicts> before = nullptr;

    /// Returns the number of points: one for each value, or for each pair of values, with `by`
    /// changing fastest.
    std::uint64_t points() const { return axis.values.size() * byCount(); }
    std::uint64_t runs() const { return points() * replicates; }
    /// Returns how many values the second varied setting has, or 1 if there is none.
    std::uint64_t byCount() const { return by ? by->values.size() : 1; }
    std::uint64_t valueAt(std::uint64_t point) const { return axis.values.at(point / byCount()); }
    /// Returns the second varied setting's value at a point of the sweep.
    std::uint64_t byValueAt(std::uint64_t point) const { return by->values.at(point % byCount()); }

    bool varies(Varied setting) const {
        return axis.varied == setting || (by && by->varied == setting);
    }

    /// Returns the town settings of one run. Runs are numbered point by point, and no two share a
    /// seed.
    TownSettings settingsOf(std::uint64_t run) const;

    /// Returns the number of the run that is played in position `turn`. The points take turns, so
    /// that every point has an early estimate.
    std::uint64_t runPlayedAt(std::uint64_t turn) const {
        return turn % points() * replicates + turn / points();
    }

    /// Throws InputError for settings that do not go together.
    void check() const;
};

/// Describes one point of a sweep: "with 6 houses", "after 10 rounds", "before my changes".
QString pointText(const SweepSettings& settings, std::uint64_t point);

/// Returns the `sweep` command line for these settings. Throws InputError if there is none.
QString commandFor(const SweepSettings& settings);

} // namespace playbench
