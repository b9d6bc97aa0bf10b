#include "rules/nim/Position.h"

#include "rules/text/Text.h"

#include <algorithm>

namespace playbench {

Position::Position(const TowerNim& piles, const NimRules& rules) {
    const std::vector<Sticks> sizes = pilesTopFirst(piles.view());
    setRules(rules, std::max<std::size_t>(1, sizes.size()),
             sizes.empty() ? 1 : std::ranges::max(sizes));
    assign(piles.view());
}

void Position::setRules(const NimRules& rules, std::size_t piles, Sticks maxSize) {
    m_rules = &rules;
    m_restGoesLast = true;
    for (std::size_t others = 1; others < piles && m_restGoesLast; ++others) {
        m_restGoesLast = rules.pilesAhead(others) == others;
    }
    if (!rules.isTower() && Search::covers(piles, static_cast<std::uint64_t>(maxSize))) {
        m_search = std::make_shared<const Search>(rules, piles, maxSize);
    }
}

void Position::assign(TowerView piles) {
    m_number = m_search ? m_search->numberOf(piles) : 0;
    m_piles.resize(piles.size());
    m_begin = 0;
    m_end = piles.size();
    while (!piles.isEmpty()) {
        const Sticks pile = piles.pop();
        m_piles[piles.size()] = pile;
    }
}

bool Position::tryTake(std::int64_t take) {
    if (!allows(take)) {
        return false;
    }
    const Sticks left = m_piles[--m_end] - static_cast<Sticks>(take);
    if (left > 0 && m_restGoesLast) {
        putLast(left);
    } else if (left > 0) {
        putBack(left);
    }
    m_number = m_search ? m_search->numberOf(view()) : 0;
    return true;
}

/// Inserts what is left of the first pile where the rules put it. That pile has just been removed,
/// so m_piles has room.
void Position::putBack(Sticks pile) {
    const std::size_t ahead = m_rules->pilesAhead(size());
    const auto end = m_piles.begin() + static_cast<std::ptrdiff_t>(++m_end);
    const auto place = end - 1 - static_cast<std::ptrdiff_t>(ahead);
    std::shift_right(place, end, 1);
    *place = pile;
}

void Position::putLast(Sticks pile) {
    if (m_begin == 0) {
        m_begin = std::max<std::size_t>(size() / 2, 16);
        m_piles.resize(m_end);
        m_piles.insert(m_piles.begin(), m_begin, 0);
        m_end += m_begin;
    }
    m_piles[--m_begin] = pile;
}

Position Position::after(std::int64_t take) const {
    Position next = *this;
    if (!next.tryTake(take)) {
        throw InputError(
            "Cannot take " + std::to_string(take) + " from " +
            (isEmpty() ? "no pile." : "a pile of " + counted(view().peek(), "stick") + "."));
    }
    return next;
}

Position Position::before(Sticks pile, Sticks take) const {
    std::vector<Sticks> piles(m_piles.begin() + static_cast<std::ptrdiff_t>(m_begin),
                              m_piles.begin() + static_cast<std::ptrdiff_t>(m_end));
    if (take < pile) {
        piles.erase(piles.end() - 1 - static_cast<std::ptrdiff_t>(m_rules->pilesAhead(size() - 1)));
    }
    piles.push_back(pile);
    Position earlier = *this;
    earlier.assign({piles.begin(), piles.end()});
    return earlier;
}

bool Position::isWinning() const {
    if (!isSolved()) {
        throw InputError(Search::limitText(*m_rules));
    }
    return m_search ? m_search->winningTake(m_number) > 0 : playbench::isWinning(view());
}

Sticks Position::bestTake() const {
    if (!isSolved()) {
        throw InputError(Search::limitText(*m_rules));
    }
    return m_search ? m_search->bestTake(m_number) : playbench::bestTake(view());
}

bool Position::isBlunder(std::int64_t take) const {
    if (!allows(take) || !isSolved()) {
        return false;
    }
    return m_search ? m_search->isBlunder(m_number, static_cast<Sticks>(take)) : take != bestTake();
}

bool operator==(const Position& a, const Position& b) {
    return a.m_rules == b.m_rules &&
           std::ranges::equal(std::span(a.m_piles).subspan(a.m_begin, a.size()),
                              std::span(b.m_piles).subspan(b.m_begin, b.size()));
}

PositionFactory::PositionFactory(std::uint64_t piles, std::uint64_t maxSize, const NimRules& rules)
    : m_sizes(piles, maxSize) {
    m_empty.setRules(rules, m_sizes.piles(), m_sizes.maxSize());
}

void PositionFactory::requireSolved(std::string_view what) const {
    if (!isSolved()) {
        throw InputError(std::string(what) + " cannot be used on " + counted(piles(), "pile") +
                         " of up to " + counted(maxSize(), "stick") + ". " +
                         Search::limitText(rules()));
    }
}

void PositionFactory::assign(Position& position, TowerView piles) const {
    position.m_rules = m_empty.m_rules;
    position.m_restGoesLast = m_empty.m_restGoesLast;
    position.m_search = m_empty.m_search;
    position.assign(piles);
}

Position PositionFactory::positionOf(const TowerNim& piles) const {
    Position position;
    assign(position, piles.view());
    return position;
}

Position PositionFactory::getPosition(Random& random) const {
    return positionOf(m_sizes.getPosition(random));
}

void PositionFactory::rebuild(Position& position, Random& random) const {
    assign(position, m_sizes.getPosition(random).view());
}

Position parsePosition(std::string_view text, const NimRules& rules) {
    return {parseTower(text, rules), rules};
}

} // namespace playbench
