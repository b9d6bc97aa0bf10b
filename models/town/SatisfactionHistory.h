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
        double round; ///< fractional in the middle of one
        Means change;
        std::uint64_t swaps; ///< since the start
    };

    explicit SatisfactionHistory(Means start);

    void add(double round, Means means, std::uint64_t swaps);
    const std::vector<Point>& points() const { return m_points; }

    /// Swaps per round, up to each whole round that has a point, since the one before it.
    std::vector<std::pair<double, double>> swapRates() const;

private:
    Means m_start;
    std::vector<Point> m_points;
};

} // namespace playbench
