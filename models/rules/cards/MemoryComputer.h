#pragma once

#include "rules/cards/MemoryGame.h"

#include <deque>
#include <limits>

namespace playbench {

/// The computer opponent in the memory game. It knows only cards that have been shown, and never
/// wastes a turn on purpose.
class MemoryComputer {
public:
    /// These three give the number of cards remembered at each difficulty. It grows with the board,
    /// so that the levels differ on a board of any size.
    static constexpr std::size_t forgetfulMemory(std::size_t pairs) { return 1 + pairs / 6; }
    static constexpr std::size_t sharpMemory(std::size_t pairs) { return 1 + pairs / 2; }
    static constexpr std::size_t perfectMemory = std::numeric_limits<std::size_t>::max();

    /// Creates a player that remembers the last `capacity` cards that it saw.
    MemoryComputer(std::size_t capacity, Seed seed);

    /// Remembers the cards that are face-up. Call this after every flip, whoever made it.
    void watch(const MemoryGame& game);

    /// Returns the index of the card to flip. The game must be waiting for a flip.
    std::size_t choose(const MemoryGame& game) const;

private:
    /// A remembered card: its index on the board, and the creature on it.
    struct Seen {
        std::size_t place;
        Forneymon forneymon;
    };

    /// Returns the index of a remembered card that pairs with the one at `place`, or nullopt.
    std::optional<std::size_t> partnerOf(std::size_t place, const Forneymon& forneymon) const;

    std::size_t m_capacity;
    std::deque<Seen> m_seen; // oldest first
    Seed m_seed;
};

} // namespace playbench
