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

    /// `piles` is a TowerView or a PackedQueue.
    Number numberOf(auto piles) const {
        Number position = 0;
        for (std::size_t ahead = 0; !piles.isEmpty(); ++ahead) {
            position += static_cast<Number>(piles.pop()) * m_weights[ahead];
        }
        return position;
    }
    std::size_t pileCount(Number position) const;

    /// Fills `piles`, last pile first.
    void decode(Number position, std::vector<Sticks>& piles) const;

    /// The position must not be empty.
    Moves movesFrom(Number position) const;

    /// The most sticks that can be taken with a win; 0 when every move loses.
    Sticks winningTake(Number position) const {
        const int entry = entryOf(position);
        return isWinning(entry) ? bestTakeOf(entry) : 0;
    }

    /// The same, but one stick when every move loses.
    Sticks bestTake(Number position) const { return bestTakeOf(entryOf(position)); }

    /// Whether a legal move gives a sure win away.
    bool isBlunder(Number position, Sticks take) const {
        const Sticks best = winningTake(position);
        return best > 0 && take != best && winningTake(movesFrom(position).after(take)) > 0;
    }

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
    std::vector<Number> m_weights;      ///< of a stick, by the piles ahead of it
    std::vector<Number> m_firstNumbers; ///< by the number of piles
    mutable std::vector<std::atomic<Entry>> m_table;
};

} // namespace playbench
