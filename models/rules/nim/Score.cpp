#include "rules/nim/Score.h"

#include <cmath>
#include <numeric>

namespace playbench {

Tally& Tally::operator+=(const Tally& other) {
    for (std::size_t side = 0; side < m_wins.size(); ++side) {
        for (std::size_t ending = 0; ending < endingCount; ++ending) {
            m_wins[side][ending] += other.m_wins[side][ending];
        }
    }
    return *this;
}

std::uint64_t Tally::wins(Side side) const {
    const auto& byEnding = m_wins[indexOf(side)];
    return std::accumulate(byEnding.begin(), byEnding.end(), std::uint64_t{0});
}

std::uint64_t Tally::forfeits(Side side) const {
    return wins(otherSide(side)) - losses(side, Ending::NoMoveLeft);
}

std::uint64_t Tally::losses(Side side, Ending reason) const {
    return m_wins[indexOf(otherSide(side))][static_cast<std::size_t>(reason)];
}

double Tally::winRate() const {
    return games() == 0 ? 0 : static_cast<double>(wins(Side::Left)) / static_cast<double>(games());
}

Interval wilsonInterval(std::uint64_t wins, std::uint64_t games, double deviations) {
    if (games == 0) {
        return {};
    }
    const double z = deviations;
    const auto n = static_cast<double>(games);
    const double rate = static_cast<double>(wins) / n;
    const double scale = 1 + z * z / n;
    const double centre = (rate + z * z / (2 * n)) / scale;
    const double reach = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    // Rounding would otherwise leave a clean sweep just outside its own interval.
    return {wins == 0 ? 0 : centre - reach, wins == games ? 1 : centre + reach};
}

int pointsFor(double winRate, std::span<const Tier> risingTiers) {
    int points = 0;
    for (const Tier& tier : risingTiers) {
        if (winRate >= tier.rate) {
            points = tier.points;
        }
    }
    return points;
}

} // namespace playbench
