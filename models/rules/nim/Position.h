#pragma once

#include "rules/nim/Search.h"
#include "rules/nim/Strategy.h"

#include <memory>

namespace playbench {

/// A position in any game of Nim. It knows its rules and, if it is small enough to solve, who wins.
class Position {
public:
    Position() = default;
    Position(const TowerNim& piles, const NimRules& rules = towerRules);

    const NimRules& rules() const { return *m_rules; }

    /// Returns the piles as a stack, with the first pile on top.
    TowerView view() const {
        return {m_piles.begin() + static_cast<std::ptrdiff_t>(m_begin),
                m_piles.begin() + static_cast<std::ptrdiff_t>(m_end)};
    }
    std::size_t size() const { return m_end - m_begin; }
    bool isEmpty() const { return m_end == m_begin; }
    bool allows(std::int64_t take) const { return isLegal(view(), take); }

    /// Makes the move if it is legal, and returns whether it was.
    [[nodiscard]] bool tryTake(std::int64_t take);

    /// Returns the position after a move. Throws InputError if the move is illegal.
    Position after(std::int64_t take) const;

    /// Returns the position before a move that took `take` sticks from a pile of `pile`.
    Position before(Sticks pile, Sticks take) const;

    /// Returns false if the position is too large to solve. isWinning and bestTake then throw
    /// InputError, which states the limit.
    bool isSolved() const { return m_search || m_rules->isTower(); }

    /// Returns whether the side to move can force a win.
    bool isWinning() const;

    /// Returns the most sticks that can be taken with a win, or 1 if every move loses. The position
    /// must not be empty.
    Sticks bestTake() const;

    /// Returns whether taking `take` is legal and turns a won position into a lost one. Always
    /// false if the position is not solved.
    bool isBlunder(std::int64_t take) const;

    /// Returns the pile sizes, first pile first: "7 5 1 3".
    std::string toString() const { return abridged(view(), size()); }

    friend bool operator==(const Position& a, const Position& b);

private:
    friend class PositionFactory;

    void assign(TowerView piles);
    /// Inserts what is left of the first pile at the place that the rules give it.
    void putBack(Sticks pile);
    void setRules(const NimRules& rules, std::size_t piles, Sticks maxSize);
    void putLast(Sticks pile);

    const NimRules* m_rules = &towerRules;
    std::shared_ptr<const Search> m_search;
    bool m_restGoesLast = false; ///< what is left of a pile always goes last, which is quicker
    Search::Number m_number = 0; ///< this position's number in m_search, if there is one

    // The piles lie from m_begin to m_end, last first. Room before them lets one go to the back
    // without moving the others.
    std::vector<Sticks> m_piles;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
};

/// Draws random positions of any game of Nim, with the same piles that PositionBuilder would give a
/// tower. The positions, and copies of the factory, share one Search.
class PositionFactory {
public:
    /// Throws InputError when a size is out of range.
    PositionFactory(std::uint64_t piles, std::uint64_t maxSize, const NimRules& rules = towerRules);

    const NimRules& rules() const { return m_empty.rules(); }
    const PositionBuilder& sizes() const { return m_sizes; }
    std::uint32_t piles() const { return m_sizes.piles(); }
    Sticks maxSize() const { return m_sizes.maxSize(); }

    /// Returns the shared Search, or null for Tower Nim and for positions that are too many to
    /// solve.
    const Search* search() const { return m_empty.m_search.get(); }
    bool isSolved() const { return m_empty.isSolved(); }
    /// Returns whether what is left of a pile after a move always goes behind the other piles.
    bool restGoesLast() const { return m_empty.m_restGoesLast; }

    /// Throws InputError, saying that `what` cannot be used, if the positions are too many to
    /// solve.
    void requireSolved(std::string_view what) const;

    /// Sets `position` to these piles, with this factory's rules and Search. The piles must be
    /// within the factory's sizes.
    void assign(Position& position, TowerView piles) const;
    Position positionOf(const TowerNim& piles) const;

    Position getPosition(Random& random) const;

    /// Draws a random position into `position`, reusing its memory.
    void rebuild(Position& position, Random& random) const;

private:
    PositionBuilder m_sizes;
    Position m_empty;
};

/// Reads a position as parseTower does, with this game's words in any error.
Position parsePosition(std::string_view text, const NimRules& rules);

} // namespace playbench
