#pragma once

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

    SweepAxis axis;
    std::optional<SweepAxis> by = std::nullopt; ///< a second setting
    std::uint64_t replicates = 20;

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

/// "with 6 houses", "after 10 rounds", "before my changes"
QString pointText(const SweepSettings& settings, std::uint64_t point);

/// For "Copy as command".
QString commandFor(const SweepSettings& settings);

} // namespace playbench
