#pragma once

#include "rules/cards/Deck.h"

#include <optional>
#include <vector>

namespace playbench {

/// The memory card game, for one or two players. Each turn flips two cards, and their `match`
/// method decides whether they are a pair.
class MemoryGame {
public:
    enum class Flip { Ignored, First, Pair, Mismatch };

    /// Throws InputError unless the deck is made of face-down pairs and there are 1 or 2 players.
    MemoryGame(Deck deck, int players);

    /// Turns the card at `place` face-up. The flip is ignored if that card is taken or face-up, or
    /// a mismatch is showing.
    Flip flip(std::size_t place);

    /// Turns a mismatch face-down again and passes the turn. Does nothing at other times.
    void turnBack();

    std::size_t cardCount() const { return m_deck.size(); }
    std::size_t pairCount() const { return m_deck.size() / 2; }
    const FlippingForneymonCard& card(std::size_t place) const { return m_deck.at(place); }
    /// Returns the player who won the card at this index, or nullopt if it is still in play.
    std::optional<int> takenBy(std::size_t place) const { return m_takenBy.at(place); }

    /// Returns the indexes of the cards that are face-up and not taken, in the order they were
    /// flipped.
    const std::vector<std::size_t>& showing() const { return m_showing; }
    bool showsMismatch() const { return m_showing.size() == 2; }

    /// Returns the index of every card flipped so far. These and the deck are enough to replay the
    /// game.
    const std::vector<std::size_t>& flips() const { return m_flips; }

    int players() const { return m_players; }
    int mover() const { return m_mover; }
    int turns() const { return static_cast<int>(m_flips.size() / 2); }

    /// Returns how many turns found no pair and flipped a card shown before. A perfect memory has
    /// none.
    int turnsOnSeenCards() const { return m_turnsOnSeenCards; }

    /// Returns the pairs that a player has taken, in order.
    const std::vector<Forneymon>& pileOf(int player) const {
        return m_piles.at(static_cast<std::size_t>(player));
    }
    int pairsOf(int player) const { return static_cast<int>(pileOf(player).size()); }
    bool isOver() const;

    /// Returns the winning player, or nullopt during the game and after a draw.
    std::optional<int> winner() const;

private:
    Deck m_deck;
    std::vector<std::optional<int>> m_takenBy;
    std::vector<std::size_t> m_showing;
    std::vector<std::size_t> m_flips;
    std::array<std::vector<Forneymon>, 2> m_piles;
    int m_players;
    int m_mover = 0;
    int m_turnsOnSeenCards = 0;
};

/// Returns the expected number of turns that a solo player with a perfect memory needs.
double memoryPar(std::size_t pairs);

/// Returns the stars for a finished solo game: 3 within memoryPar, 2 within 1.5 times that, and
/// otherwise 1. Both bounds round up.
int starsFor(const MemoryGame& game);

} // namespace playbench
