#pragma once

#include "rules/nim/NimRules.h"
#include "rules/random/Random.h"
#include "rules/stack/PureStack.h"
#include "rules/text/WholeNumber.h"

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

using Sticks = std::int32_t;
using TowerView = PureStack<Sticks>::View;

inline constexpr Sticks maxSticks = std::numeric_limits<Sticks>::max();
inline constexpr Range pilesRange{"The number of piles", 1, 1'000'000};
inline constexpr Range maxSizeRange{"The largest pile", 1, maxSticks};

/// One of the two players of a game. Either may move first.
enum class Side : std::uint8_t { Left = 0, Right = 1 };

constexpr std::size_t indexOf(Side side) {
    return static_cast<std::size_t>(side);
}

constexpr Side otherSide(Side side) {
    return static_cast<Side>(indexOf(side) ^ 1U);
}

/// Returns whether `take` is a legal move: one or more sticks, from the top pile only.
inline bool isLegal(TowerView tower, std::int64_t take) {
    return !tower.isEmpty() && take >= 1 && take <= tower.peek();
}

/// A position in Tower Nim: a stack of piles, each with at least one stick.
class TowerNim {
public:
    TowerNim() = default;

    /// Throws InputError for a pile of 0 or less, or too many piles.
    explicit TowerNim(PureStack<Sticks> piles);

    const PureStack<Sticks>& getPiles() const { return m_piles; }
    TowerView view() const { return m_piles.view(); }
    bool isEmpty() const { return m_piles.isEmpty(); }

    bool allows(std::int64_t take) const { return isLegal(view(), take); }

    /// Makes the move if it is legal, and returns whether it was.
    [[nodiscard]] bool tryTake(std::int64_t take) {
        if (!allows(take)) {
            return false;
        }
        m_piles.replaceTop(m_piles.peek() - static_cast<Sticks>(take));
        if (m_piles.peek() == 0) {
            m_piles.pop();
        }
        return true;
    }

    /// Returns the position after a move. Throws InputError if the move is illegal.
    TowerNim after(std::int64_t take) const;

    /// Returns the pile sizes, top first: "7 5 1 3".
    std::string toString() const;

    friend bool operator==(const TowerNim&, const TowerNim&) = default;

private:
    friend class PositionBuilder;
    PureStack<Sticks> m_piles;
};

/// Builds random towers. It draws `piles` sizes from 0 to `maxSize`, bottom first, and drops the
/// zeros.
class PositionBuilder {
public:
    /// Throws InputError if `piles` or `maxSize` is out of range.
    PositionBuilder(std::uint64_t piles, std::uint64_t maxSize);

    std::uint32_t piles() const { return m_piles; }
    Sticks maxSize() const { return static_cast<Sticks>(m_sizes - 1); }

    TowerNim getPosition(Random& random) const;

    /// Draws a random position into `tower`, reusing its memory.
    void rebuild(TowerNim& tower, Random& random) const {
        tower.m_piles.clear();
        for (std::uint32_t pile = 0; pile < m_piles; ++pile) {
            if (const std::uint32_t size = random.below(m_sizes); size > 0) {
                tower.m_piles.push(static_cast<Sticks>(size));
            }
        }
    }

private:
    std::uint32_t m_piles;
    std::uint32_t m_sizes;
};

TowerNim makeTower(std::span<const Sticks> topFirst);
std::vector<Sticks> pilesTopFirst(TowerView tower);

/// Reads "7 5 1 3" or "7, 5, 1, 3", top first. Throws InputError, worded for the game in `rules`,
/// for bad text or no piles.
TowerNim parseTower(std::string_view text, const NimRules& rules = towerRules);

/// Returns the sizes of the top `most` piles, and a count of the others: "7 5 and 2 more".
std::string abridged(TowerView tower, std::size_t most = 12);

} // namespace playbench
