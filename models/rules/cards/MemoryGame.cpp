#include "rules/cards/MemoryGame.h"

#include "rules/text/Text.h"

#include <algorithm>
#include <cmath>

namespace playbench {

MemoryGame::MemoryGame(Deck deck, int players)
    : m_deck(std::move(deck)), m_takenBy(m_deck.size()), m_players(players) {
    if (players != 1 && players != 2) {
        throw InputError("Memory is for 1 or 2 players, not " + std::to_string(players) + ".");
    }
    for (const FlippingForneymonCard& dealt : m_deck) {
        if (!dealt.isFaceDown() || std::ranges::count(m_deck, dealt) != 2) {
            throw InputError("A deck holds every card twice and face-down, but not " +
                             inQuotes(dealt.ForneymonCard::toString()) + ".");
        }
    }
}

MemoryGame::Flip MemoryGame::flip(std::size_t place) {
    if (showsMismatch() || !card(place).isFaceDown()) {
        return Flip::Ignored;
    }
    m_deck[place].flip();
    m_showing.push_back(place);
    m_flips.push_back(place);
    if (m_showing.size() == 1) {
        return Flip::First;
    }
    if (card(m_showing.front()).match(card(place)) != IsMatch) {
        const auto seenBefore = [this](std::size_t shown) {
            return std::ranges::count(m_flips, shown) > 1;
        };
        m_turnsOnSeenCards += std::ranges::any_of(m_showing, seenBefore) ? 1 : 0;
        return Flip::Mismatch;
    }
    m_takenBy[m_showing.front()] = m_takenBy[place] = m_mover;
    m_piles.at(static_cast<std::size_t>(m_mover)).push_back(card(place).getForneymon());
    m_showing.clear();
    return Flip::Pair;
}

void MemoryGame::turnBack() {
    if (!showsMismatch()) {
        return;
    }
    for (const std::size_t place : m_showing) {
        m_deck[place].flip();
    }
    m_showing.clear();
    m_mover = (m_mover + 1) % m_players;
}

bool MemoryGame::isOver() const {
    return std::ranges::all_of(m_takenBy, &std::optional<int>::has_value);
}

std::optional<int> MemoryGame::winner() const {
    if (!isOver() || pairsOf(0) == pairsOf(1)) {
        return std::nullopt;
    }
    return pairsOf(0) > pairsOf(1) ? 0 : 1;
}

double memoryPar(std::size_t pairs) {
    // turns[n][k]: n pairs are left, and one card is known of k of them.
    std::vector turns(pairs + 1, std::vector<double>(pairs + 3));
    for (std::size_t n = 1; n <= pairs; ++n) {
        for (std::size_t k = n + 1; k-- > 0;) {
            const auto known = static_cast<double>(k);
            const auto unseen = static_cast<double>(2 * n - k);
            if (k > 0) { // The first card is the partner of a known one.
                turns[n][k] += known / unseen * (1 + turns[n - 1][k - 1]);
            }
            if (k < n) {
                // The first card is new. The second is its partner, a known card's partner, or new
                // as well.
                const double second = (1 + turns[n - 1][k]) + known * (2 + turns[n - 1][k]) +
                                      (unseen - known - 2) * (1 + turns[n][k + 2]);
                turns[n][k] += (unseen - known) / unseen * second / (unseen - 1);
            }
        }
    }
    return turns[pairs][0];
}

int starsFor(const MemoryGame& game) {
    const double par = memoryPar(game.pairCount());
    if (game.turns() <= std::ceil(par)) {
        return 3;
    }
    return game.turns() <= std::ceil(1.5 * par) ? 2 : 1;
}

} // namespace playbench
