#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace playbench {

/// A town's mean satisfaction over the rounds, in bounded memory.
class SatisfactionHistory {
public:
    explicit SatisfactionHistory(double start) : m_points{{0, start}} {}

    /// Most of the change comes early, so a point is kept at every 2% of the rounds so far.
    bool isDue(std::uint64_t round) const { return 100 * round > 102 * m_points.back().round; }
    void add(std::uint64_t round, double mean) { m_points.push_back({round, mean}); }

    /// The first round after which the town, up to round `now`, has on average been no happier.
    /// Nothing until that has lasted a good deal longer than the rise before it.
    std::optional<std::uint64_t> noHappierSince(std::uint64_t now) const;

private:
    struct Point {
        std::uint64_t round;
        double mean;
    };

    std::vector<Point> m_points;
};

} // namespace playbench
