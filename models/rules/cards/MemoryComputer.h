#pragma once

#include "rules/cards/MemoryGame.h"

#include <deque>
#include <limits>

namespace playbench {

/// A computer player. It knows only cards that have been shown, and never wastes a turn on purpose.
class MemoryComputer {
public:
    /// These grow with the board, so that the levels differ on a small one as on a large one.
    static constexpr std::size_t forgetfulMemory(std::size_t pairs) { return 1 + pairs / 6; }
    static constexpr std::size_t sharpMemory(std::size_t pairs) { return 1 + pairs / 2; }
    static constexpr std::size_t perfectMemory = std::numeric_limits<std::size_t>::max();

    /// It keeps the last `capacity` cards that it saw in mind.
    MemoryComputer(std::size_t capacity, Seed seed);

    /// Call this after every flip, whoever made it.
    void watch(const MemoryGame& game);

    /// The place of the card to flip. The game must be waiting for one.
    std::size_t choose(const MemoryGame& game) const;

private:
    struct Seen {
        std::size_t place;
        Forneymon forneymon;
    };

    std::optional<std::size_t> partnerOf(std::size_t place, const Forneymon& forneymon) const;

    std::size_t m_capacity;
    std::deque<Seen> m_seen; // oldest first
    Seed m_seed;
};

} // namespace playbench
