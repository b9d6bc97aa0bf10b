#pragma once

#include "rules/town/Satisfaction.h"

#include <optional>
#include <vector>

namespace playbench {

/// The change in mean satisfaction since the start, for each preference, in bounded memory.
class SatisfactionHistory {
public:
    using Means = std::vector<std::optional<double>>;

    struct Point {
        double round; ///< the last point's is fractional in the middle of one
        Means change;
        std::uint64_t swaps; ///< since the start
    };

    explicit SatisfactionHistory(Means start);

    /// Most of the change comes early, so a point is kept at every 2% of the whole rounds so far.
    bool isDue(double round) const;

    /// A point that is not due shows the present, and lasts only until the next.
    void add(double round, Means means, std::uint64_t swaps);
    const std::vector<Point>& points() const { return m_points; }

    /// Swaps per round, up to each point that is kept, since the one before it.
    std::vector<std::pair<double, double>> swapRates() const;

    /// The first round after which the town, up to round `now`, has on average been no happier.
    /// Nothing until that has lasted a good deal longer than the rise before it.
    std::optional<std::uint64_t> noHappierSince(const Town& town, std::uint64_t now) const;

private:
    std::span<const Point> kept() const { return std::span(m_points).first(m_kept); }

    Means m_start;
    std::vector<Point> m_points;
    std::size_t m_kept = 0;
};

} // namespace playbench
