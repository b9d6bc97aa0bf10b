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
    [[nodiscard]] bool tryTake(std::int64_t take);

    /// The position after a move. Throws InputError when the move is illegal.
    Position after(std::int64_t take) const;

    /// The position before a move that took `take` from a pile of `pile`.
    Position before(Sticks pile, Sticks take) const;

    /// False past the search's limit. Then the next two throw InputError, which gives that limit.
    bool isSolved() const { return m_search || m_rules->isTower(); }

    /// Whether the side to move can force a win.
    bool isWinning() const;

    /// The most sticks that still win, and one stick when nothing does. There must be a pile.
    Sticks bestTake() const;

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
    void putLast(Sticks pile);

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
    bool restGoesLast() const { return m_empty.m_restGoesLast; }

    /// Unless it is solved, throws InputError that `what` cannot be used, with the limit.
    void requireSolved(std::string_view what) const;

    /// Makes `position` one of this factory's, with these piles. They must be within its sizes.
    void assign(Position& position, TowerView piles) const;
    Position positionOf(const TowerNim& piles) const;

    Position getPosition(Random& random) const;

    /// As getPosition, but into the memory of a position that has been played out.
    void rebuild(Position& position, Random& random) const;

private:
    PositionBuilder m_sizes;
    Position m_empty;
};

/// Reads a position as parseTower does, with this game's words in any error.
Position parsePosition(std::string_view text, const NimRules& rules);

} // namespace playbench
