#pragma once

#include "rules/cards/MemoryGame.h"
#include "tests/support/Testing.h"

namespace playbench::test {

/// The first other card left on the board that is, or is not, equal to this one; else -1.
inline int findCard(const MemoryGame& game, int place, bool equal) {
    for (int other = 0; other < static_cast<int>(game.cardCount()); ++other) {
        if (other != place && !game.takenBy(other) &&
            (game.card(other) == game.card(place)) == equal) {
            return other;
        }
    }
    return -1;
}

/// The first card that nobody has taken. The game must not be over.
inline int firstLeft(const MemoryGame& game) {
    int place = 0;
    while (game.takenBy(place)) {
        ++place;
    }
    return place;
}

inline int partnerOf(const MemoryGame& game, int place) {
    return findCard(game, place, true);
}
inline int strangerTo(const MemoryGame& game, int place) {
    return findCard(game, place, false);
}

} // namespace playbench::test
