#pragma once

#include "rules/nim/Review.h"

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace playbench {

/// This many of a gauntlet's first games can be replayed, whoever played them.
inline constexpr std::uint64_t firstGamesKept = 10'000;

enum class SearchDirection { Earlier, Later };

/// Stores some of a gauntlet's games for replay, because the seed cannot reproduce an outside
/// player's games. It keeps the first games, the first few of each kind of loss for each side, and
/// the shortest that were lost by a blunder.
class GameArchive {
public:
    /// Stores the game if it is one of those worth keeping. Offer games in the order of their
    /// numbers.
    void offer(const ReviewedGame& game, bool isShortestGivenAway);

    /// Returns game `number` if it is stored, or else the nearest stored game in `direction`, or
    /// nullopt.
    std::optional<ReviewedGame> nearest(std::uint64_t number, SearchDirection direction) const;

private:
    mutable std::mutex m_mutex;
    std::map<std::uint64_t, ReviewedGame> m_games;
    std::map<std::tuple<Side, Ending, GameKind>, std::uint64_t> m_seen;
    std::size_t m_numbersKept = 0; ///< the moves and piles stored so far, to limit memory
};

} // namespace playbench
