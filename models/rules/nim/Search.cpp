#include "rules/nim/Search.h"

#include "rules/nim/Census.h"
#include "rules/text/Text.h"

#include <algorithm>

namespace playbench {
namespace {

// These limits bound the table's memory, the moves from one position, and the depth of the
// recursion.
constexpr std::uint64_t mostSearchedPositions = 10'000'000;
constexpr std::uint64_t largestSearchedPile = 99;
constexpr std::uint64_t mostSearchedPiles = 100;

} // namespace

bool Search::covers(std::uint64_t piles, std::uint64_t maxSize) {
    return piles <= mostSearchedPiles && maxSize <= largestSearchedPile &&
           countTowers({piles, maxSize}, mostSearchedPositions);
}

std::string Search::limitText(const NimRules& rules) {
    return std::string(rules.title) + " is solved by a search, which is limited to " +
           withCommas(mostSearchedPositions) + " positions, " + counted(mostSearchedPiles, "pile") +
           " and " + counted(largestSearchedPile, "stick") +
           " in a pile. That is up to 7 piles of 9, or 22 piles of 2.";
}

Search::Search(const NimRules& rules, std::size_t piles, Sticks maxSize)
    : m_rules(&rules), m_base(static_cast<Number>(maxSize)), m_weights{1}, m_firstNumbers{0, 1} {
    while (m_weights.size() <= piles) {
        m_weights.push_back(m_weights.back() * m_base);
        m_firstNumbers.push_back(m_firstNumbers.back() + m_weights.back());
    }
    m_table = std::vector<std::atomic<Entry>>(m_firstNumbers.back());
    m_table.front() = 1; // whoever faces no piles has lost
}

std::size_t Search::pileCount(Number position) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(m_firstNumbers, position) -
                                    m_firstNumbers.begin()) -
           1;
}

void Search::decode(Number position, std::vector<Sticks>& piles) const {
    for (piles.clear(); position > 0; position = (position - 1) / m_base) {
        piles.push_back(static_cast<Sticks>((position - 1) % m_base + 1));
    }
    std::ranges::reverse(piles);
}

Search::Moves Search::movesFrom(Number position) const {
    const Number rest = (position - 1) / m_base;

    // What is left of the first pile becomes a digit between those ahead and those behind.
    const std::size_t ahead = m_rules->pilesAhead(pileCount(rest));
    const Number low = (rest - m_firstNumbers[ahead]) % m_weights[ahead] + m_firstNumbers[ahead];
    return {static_cast<Sticks>(position - rest * m_base), rest, (rest - low) * m_base + low,
            m_weights[ahead]};
}

int Search::solve(Number position) const {
    const Moves moves = movesFrom(position);
    Sticks take = moves.firstPile;
    while (take > 0 && winningTake(moves.after(take)) > 0) {
        --take;
    }
    const auto entry = static_cast<Entry>(take > 0 ? take + wins : 1);
    // A racing thread stores the same value.
    m_table[position].store(entry, std::memory_order_relaxed);
    return entry;
}

} // namespace playbench
