#pragma once

#include "rules/cards/Deck.h"

#include <optional>
#include <vector>

namespace playbench {

/// A game of memory for one or two. A turn flips two cards, and `match` decides.
class MemoryGame {
public:
    enum class Flip { Ignored, First, Pair, Mismatch };

    /// Throws InputError unless the deck is made of face-down pairs and there are 1 or 2 players.
    MemoryGame(Deck deck, int players);

    /// A card that is taken or already face-up is ignored, as is any while a mismatch shows.
    Flip flip(std::size_t place);

    /// Turns a mismatch face-down again and passes the turn. Does nothing at other times.
    void turnBack();

    std::size_t cardCount() const { return m_deck.size(); }
    const FlippingForneymonCard& card(std::size_t place) const { return m_deck.at(place); }
    std::optional<int> takenBy(std::size_t place) const { return m_takenBy.at(place); }

    /// The places of the cards that are face-up and not taken, in the order they were flipped.
    const std::vector<std::size_t>& showing() const { return m_showing; }
    bool showsMismatch() const { return m_showing.size() == 2; }

    int players() const { return m_players; }
    int mover() const { return m_mover; }
    int turns() const { return m_turns; }
    int pairsOf(int player) const;
    bool isOver() const;

    /// Nobody while the game goes on, or after a draw.
    std::optional<int> winner() const;

private:
    Deck m_deck;
    std::vector<std::optional<int>> m_takenBy;
    std::vector<std::size_t> m_showing;
    int m_players;
    int m_mover = 0;
    int m_turns = 0;
};

/// The expected number of turns that a perfect memory needs alone.
double memoryPar(std::size_t pairs);

} // namespace playbench
