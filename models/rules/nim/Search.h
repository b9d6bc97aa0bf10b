#pragma once

#include "rules/nim/NimRules.h"
#include "rules/nim/TowerNim.h"

#include <atomic>

namespace playbench {

/// Finds the winning moves of a game that has no formula, and keeps each in one byte. A position
/// is solved when it is first asked about. Any thread may ask.
///
/// A position's number has its piles as digits, the first pile lowest, in base `maxSize`. The
/// digits go from 1 to `maxSize` and not from 0, so every number stands for exactly one position.
class Search {
public:
    using Number = std::uint32_t;

    /// Where the moves from one position lead.
    struct Moves {
        Sticks firstPile;
        Number withoutPile; ///< after taking all of it
        Number base;
        Number perStickLeft;

        Number after(Sticks take) const {
            return take == firstPile ? withoutPile
                                     : base + static_cast<Number>(firstPile - take) * perStickLeft;
        }
    };

    /// Whether all positions of up to `piles` piles of up to `maxSize` are within the limit.
    static bool covers(std::uint64_t piles, std::uint64_t maxSize);

    /// The limit, as a sentence.
    static std::string limitText(const NimRules& rules);

    /// The sizes must be covered.
    Search(const NimRules& rules, std::size_t piles, Sticks maxSize);

    /// How many positions there are. The empty one is number 0.
    Number size() const { return static_cast<Number>(m_table.size()); }

    /// The number after the first pile goes, and `left` sticks go behind the `others`.
    Number rotated(Number position, Sticks first, std::size_t others, Sticks left) const {
        // This divides by the base. A real division would be the slowest step of a whole move.
        const auto rest =
            static_cast<Number>((position - static_cast<Number>(first)) * m_reciprocal >> 32);
        return rest + static_cast<Number>(left) * m_weights[others];
    }

    Number numberOf(TowerView piles) const;
    std::size_t pileCount(Number position) const;

    /// Fills `piles`, last pile first.
    void decode(Number position, std::vector<Sticks>& piles) const;

    /// The position must not be empty.
    Moves movesFrom(Number position) const;

    /// The most sticks that can be taken with a win; 0 when every move loses.
    Sticks winningTake(Number position) const {
        const std::uint8_t entry = entryOf(position);
        return (entry & wins) != 0 ? entry - wins : 0;
    }

    /// The same, but one stick when every move loses.
    Sticks bestTake(Number position) const { return entryOf(position) & (wins - 1); }

    /// Whether a legal move gives a sure win away.
    bool isBlunder(Number position, Sticks take) const {
        const Sticks best = winningTake(position);
        return best > 0 && take != best && winningTake(movesFrom(position).after(take)) > 0;
    }

private:
    // An entry of the table is the best take, plus `wins` if that take wins.
    static constexpr std::uint8_t unsolved = 0;
    static constexpr std::uint8_t wins = 128;

    std::uint8_t entryOf(Number position) const {
        const std::uint8_t known = m_table[position].load(std::memory_order_relaxed);
        if (known == unsolved) [[unlikely]] {
            return solve(position);
        }
        return known;
    }
    [[gnu::cold]] std::uint8_t solve(Number position) const;

    const NimRules* m_rules;
    Number m_base;
    std::uint64_t m_reciprocal;         ///< of the base, times 2^32
    std::vector<Number> m_weights;      ///< of a stick, by the piles ahead of it
    std::vector<Number> m_firstNumbers; ///< by the number of piles
    mutable std::vector<std::atomic<std::uint8_t>> m_table;
};

} // namespace playbench
