#pragma once

#include "rules/nim/Position.h"

#include <optional>
#include <vector>

namespace playbench {

/// How many non-empty towers the builder can make; nothing when it is more than `most`.
std::optional<std::uint64_t> countTowers(const PositionBuilder& builder, std::uint64_t most);

/// By height: the chance that the builder draws any one tower of that many piles.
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
    std::vector<std::uint64_t> m_family; // by height: a tower and all that stand on it
};

/// The exact win rate against `random` of any player, from its move on each position, fed in the
/// census's order. For Tower Nim it needs to remember only the towers under the present one.
class RateFromMoves {
public:
    explicit RateFromMoves(const PositionFactory& positions);

    /// A `take` of 0 is a forfeit.
    void add(TowerView piles, Sticks take);

    /// Complete once every position has been added. It stays 0 past the search's limit.
    double rate() const { return m_rate; }

private:
    /// Towers of one height on the same rest. Chances are of the player winning.
    struct Level {
        double eachChance = 0;           ///< that the builder draws any one of them
        double whenMoving = 0;           ///< on the latest
        double sumWhenMoving = 0;        ///< over the rest alone and every top so far
        std::vector<double> whenWaiting; ///< by sticks in the top pile, from 0
    };

    void addTower(std::size_t height, Sticks top, Sticks take);

    PositionFactory m_positions;
    std::vector<Level> m_levels;
    std::vector<std::uint8_t> m_takes; ///< for a searched game, by position
    std::size_t m_added = 0;
    double m_rate = 0;
};

} // namespace playbench
