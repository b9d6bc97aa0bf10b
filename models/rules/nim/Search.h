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

    /// What is known of one position: its best take, and in the top bit whether that take wins.
    /// Functions pass it as an int, because the compiler keeps a byte in memory in a busy loop.
    using Entry = std::uint8_t;
    static constexpr Entry unsolved = 0;
    static bool isWinning(int entry) { return (entry & wins) != 0; }
    static Sticks bestTakeOf(int entry) { return entry & (wins - 1); }

    /// Gives the number of the position that each move from one position leads to.
    struct Moves {
        Sticks firstPile;
        Number withoutPile; ///< the position after taking the whole first pile
        Number base;
        Number perStickLeft;

        Number after(Sticks take) const {
            return take == firstPile ? withoutPile
                                     : base + static_cast<Number>(firstPile - take) * perStickLeft;
        }
    };

    /// Returns whether all positions of up to `piles` piles of up to `maxSize` sticks are within
    /// the search's limit.
    static bool covers(std::uint64_t piles, std::uint64_t maxSize);

    /// Returns a sentence that states the search's limit.
    static std::string limitText(const NimRules& rules);

    /// `covers(piles, maxSize)` must be true.
    Search(const NimRules& rules, std::size_t piles, Sticks maxSize);

    /// Returns how many positions there are. The empty position is number 0.
    Number size() const { return static_cast<Number>(m_table.size()); }

    /// Returns the number of a position. `piles` is a TowerView or a PackedQueue.
    Number numberOf(auto piles) const {
        Number position = 0;
        for (std::size_t ahead = 0; !piles.isEmpty(); ++ahead) {
            position += static_cast<Number>(piles.pop()) * m_weights[ahead];
        }
        return position;
    }
    std::size_t pileCount(Number position) const;

    /// Fills `piles` with the piles of a numbered position, last pile first.
    void decode(Number position, std::vector<Sticks>& piles) const;

    /// Returns the moves from a position, which must not be empty.
    Moves movesFrom(Number position) const;

    /// Returns the most sticks that can be taken with a win, or 0 if every move loses.
    Sticks winningTake(Number position) const {
        const int entry = entryOf(position);
        return isWinning(entry) ? bestTakeOf(entry) : 0;
    }

    /// Returns the most sticks that can be taken with a win, or 1 if every move loses.
    Sticks bestTake(Number position) const { return bestTakeOf(entryOf(position)); }

    /// Returns whether a legal move turns a won position into a lost one.
    bool isBlunder(Number position, Sticks take) const {
        const Sticks best = winningTake(position);
        return best > 0 && take != best && winningTake(movesFrom(position).after(take)) > 0;
    }

    /// Returns a position's best take and whether it wins, as an Entry, solving it if necessary.
    int entryOf(Number position) const {
        const int known = m_table[position].load(std::memory_order_relaxed);
        if (known == unsolved) [[unlikely]] {
            return solve(position);
        }
        return known;
    }

private:
    static constexpr Entry wins = 128;

    [[gnu::cold]] int solve(Number position) const;

    const NimRules* m_rules;
    Number m_base;
    std::vector<Number> m_weights;      ///< the value of each digit, by piles ahead
    std::vector<Number> m_firstNumbers; ///< the first position with each pile count
    mutable std::vector<std::atomic<Entry>> m_table;
};

} // namespace playbench
