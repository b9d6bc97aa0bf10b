#pragma once

#include "rules/nim/Position.h"

#include <optional>
#include <vector>

namespace playbench {

/// Returns how many non-empty towers the builder can make, or nullopt if that is more than `most`.
std::optional<std::uint64_t> countTowers(const PositionBuilder& builder, std::uint64_t most);

/// Returns, for each number of piles, the probability that the builder draws one particular tower
/// of that height.
std::vector<double> chanceOfEachTower(const PositionBuilder& builder);

/// Numbers every non-empty tower of a builder, so that each comes after all that a move from it
/// can reach: 1, 1 1, 2 1, 2, 1 2, 2 2.
class TowerCensus {
public:
    /// countTowers must have given a count for this builder.
    explicit TowerCensus(const PositionBuilder& builder);

    std::uint64_t size() const { return m_family.front() - 1; }
    TowerNim tower(std::uint64_t number) const;
    std::uint64_t numberOf(TowerView tower) const;

private:
    /// By height, the count of one tower and all the towers that extend it upwards.
    std::vector<std::uint64_t> m_family;
};

/// Computes any player's exact win rate against `random` from its move on each position, added in
/// TowerCensus order. For Tower Nim it stores only the towers under the current one.
class RateFromMoves {
public:
    explicit RateFromMoves(const PositionFactory& positions);

    /// Adds the player's move on the next position. A `take` of 0 is a forfeit.
    void add(TowerView piles, Sticks take);

    /// Returns the win rate, which is final once every position has been added. It stays 0 if the
    /// positions are too many to solve.
    double rate() const { return m_rate; }

private:
    /// The player's chances of winning on towers that differ only in their top pile.
    struct Level {
        double eachChance = 0;           ///< the probability of drawing one particular such tower
        double whenMoving = 0;           ///< when the player is to move on the latest tower
        double sumWhenMoving = 0;        ///< whenMoving, summed over top piles from 0 to the latest
        std::vector<double> whenWaiting; ///< when `random` is to move, by top pile from 0
    };

    void addTower(std::size_t height, Sticks top, Sticks take);

    PositionFactory m_positions;
    std::vector<Level> m_levels;
    std::vector<std::uint8_t> m_takes; ///< a searched game's moves, by position number
    std::size_t m_added = 0;
    double m_rate = 0;
};

} // namespace playbench
