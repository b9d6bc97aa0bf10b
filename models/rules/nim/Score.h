#pragma once

#include "rules/nim/Game.h"

#include <array>
#include <cstdint>

namespace playbench {

inline constexpr Range gamesRange{"The number of games", 1, 1'000'000'000'000};

/// Counts each side's wins in a run of games, by how the games ended.
class Tally {
public:
    template <typename Piles>
    void add(const BasicGame<Piles>& finished) {
        add(finished.winner(), finished.ending());
    }
    void add(Side winner, Ending ending, std::uint64_t games = 1) {
        m_wins[indexOf(winner)][static_cast<std::size_t>(ending)] += games;
    }
    Tally& operator+=(const Tally& other);

    std::uint64_t games() const { return wins(Side::Left) + wins(Side::Right); }
    std::uint64_t wins(Side side) const;
    /// Returns how many games `side` lost by a fault, such as an illegal move or a crash.
    std::uint64_t forfeits(Side side) const;
    std::uint64_t losses(Side side, Ending reason) const;

    /// Returns the share of the games that Left won, or 0 if there are none.
    double winRate() const;

    friend bool operator==(const Tally&, const Tally&) = default;

private:
    std::array<std::array<std::uint64_t, endingCount>, 2> m_wins{};
};

/// A confidence interval for a win rate, within 0 to 1.
struct Interval {
    double low = 0;
    double high = 1;
};

/// Returns the Wilson score interval for a win rate, which stays sensible near 0 and 1. The default
/// `deviations` gives 95% confidence.
Interval wilsonInterval(std::uint64_t wins, std::uint64_t games,
                        double deviations = 1.959963984540054);

/// A win rate against `random` of at least `rate` earns `points`.
struct Tier {
    double rate;
    int points;
};

inline constexpr std::array<Tier, 4> pointTiers{{{0.51, 5}, {0.64, 10}, {0.80, 15}, {0.98, 25}}};

/// Returns the points that a win rate earns. Pass the unrounded rate: 97.99% does not earn the top
/// tier.
int pointsFor(double winRate, std::span<const Tier> risingTiers = pointTiers);

} // namespace playbench
