#pragma once

#include "rules/nim/Search.h"
#include "rules/nim/Strategy.h"

#include <memory>

namespace playbench {

/// A position of any game in NimRules.h. It knows its rules and, where that can be known, who wins.
class Position {
public:
    Position() = default;
    Position(const TowerNim& piles, const NimRules& rules = towerRules);

    const NimRules& rules() const { return *m_rules; }

    /// The piles, with the first one on top.
    TowerView view() const {
        return {m_piles.begin() + static_cast<std::ptrdiff_t>(m_begin),
                m_piles.begin() + static_cast<std::ptrdiff_t>(m_end)};
    }
    std::size_t size() const { return m_end - m_begin; }
    bool isEmpty() const { return m_end == m_begin; }
    bool allows(std::int64_t take) const { return isLegal(view(), take); }

    /// Makes the move if it is legal, and says whether it was.
    [[nodiscard]] bool tryTake(std::int64_t take) {
        if (!allows(take)) {
            return false;
        }
        const Sticks first = m_piles[--m_end];
        const Sticks left = first - static_cast<Sticks>(take);
        if (!m_restGoesLast) {
            putBack(left);
            return true;
        }
        if (m_search) {
            m_number = m_search->rotated(m_number, first, size(), left);
        }
        if (m_begin == 0) [[unlikely]] {
            makeRoom();
        }
        m_piles[m_begin - 1] = left;
        m_begin -= static_cast<std::size_t>(left > 0); // a branch would often be guessed wrong
        return true;
    }

    /// The position after a move. Throws InputError when the move is illegal.
    Position after(std::int64_t take) const;

    /// The position before a move that took `take` from a pile of `pile`.
    Position before(Sticks pile, Sticks take) const;

    /// False past the search's limit. Then the next two throw InputError, which gives that limit.
    bool isSolved() const { return m_search || m_rules->isTower(); }

    /// Whether the side to move can force a win.
    bool isWinning() const;

    /// The most sticks that still win, and one stick when nothing does. There must be a pile.
    Sticks bestTake() const {
        if (m_search) {
            return std::max(1, m_search->winningTake(m_number));
        }
        return bestTakeByFormula();
    }

    /// Whether a legal move gives a sure win away. It is false wherever that is not known.
    bool isBlunder(std::int64_t take) const;

    /// First pile first: "7 5 1 3".
    std::string toString() const { return abridged(view(), size()); }

    friend bool operator==(const Position& a, const Position& b);

private:
    friend class PositionFactory;

    void assign(TowerView piles);
    void putBack(Sticks pile);
    void setRules(const NimRules& rules, std::size_t piles, Sticks maxSize);
    Sticks bestTakeByFormula() const;
    [[gnu::noinline]] void makeRoom();

    const NimRules* m_rules = &towerRules;
    std::shared_ptr<const Search> m_search;
    bool m_restGoesLast = false; ///< after every move, which is the quick case
    Search::Number m_number = 0; ///< in the search, if there is one

    // The piles lie from m_begin to m_end, last first. Room before them lets one go to the back
    // without moving the others.
    std::vector<Sticks> m_piles;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
};

/// Draws the positions of any game, with the same piles that PositionBuilder would give a tower.
/// They share one search, and so do those of its copies.
class PositionFactory {
public:
    /// Throws InputError when a size is out of range.
    PositionFactory(std::uint64_t piles, std::uint64_t maxSize, const NimRules& rules = towerRules);

    const NimRules& rules() const { return m_empty.rules(); }
    const PositionBuilder& sizes() const { return m_sizes; }
    std::uint32_t piles() const { return m_sizes.piles(); }
    Sticks maxSize() const { return m_sizes.maxSize(); }

    /// Null for Tower Nim, and past the limit.
    const Search* search() const { return m_empty.m_search.get(); }
    bool isSolved() const { return m_empty.isSolved(); }

    /// Unless it is solved, throws InputError that `what` cannot be used, with the limit.
    void requireSolved(std::string_view what) const;

    /// Makes `position` one of this factory's, with these piles. They must be within its sizes.
    void assign(Position& position, TowerView piles) const;
    Position positionOf(const TowerNim& piles) const;

    Position getPosition(Random& random) const;

    /// As getPosition, but into the memory of a position that has been played out.
    void rebuild(Position& position, Random& random) const {
        if (position.m_piles.size() < piles() || position.m_search != m_empty.m_search ||
            position.m_rules != m_empty.m_rules) [[unlikely]] {
            position = m_empty;
            position.m_piles.resize(piles());
        }
        const std::size_t begin = position.m_piles.size() - piles();
        std::size_t end = begin;
        Search::Number number = 0;
        const auto base = static_cast<Search::Number>(maxSize());
        for (std::uint32_t pile = piles(); pile > 0; --pile) {
            const std::uint32_t size = random.below(base + 1);
            position.m_piles[end] = static_cast<Sticks>(size);
            const auto isPile = static_cast<Search::Number>(size > 0);
            number = number * (1 + isPile * (base - 1)) + size;
            end += isPile;
        }
        position.m_begin = begin;
        position.m_end = end;
        position.m_number = number;
    }

private:
    PositionBuilder m_sizes;
    Position m_empty;
};

/// Reads a position as parseTower does, with this game's words in any error.
Position parsePosition(std::string_view text, const NimRules& rules);

} // namespace playbench
