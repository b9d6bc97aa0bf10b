#pragma once

#include "rules/nim/Review.h"

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace playbench {

/// So many of a gauntlet's first games can be replayed, whoever played them.
inline constexpr std::uint64_t firstGamesKept = 10'000;

enum class Towards { Earlier, Later };

/// An outside player's games cannot be played again from the seed, so a bounded set is kept: the
/// first ones, the first few of each way that each side lost, and the shortest given away.
class GameArchive {
public:
    /// Offer them in order.
    void offer(const ReviewedGame& game, bool isShortestGivenAway);

    /// This game if it was kept, or else the nearest kept one in that direction.
    std::optional<ReviewedGame> nearest(std::uint64_t number, Towards direction) const;

private:
    mutable std::mutex m_mutex;
    std::map<std::uint64_t, ReviewedGame> m_games;
    std::map<std::tuple<Side, Ending, GameKind>, std::uint64_t> m_seen;
    std::size_t m_numbersKept = 0;
};

} // namespace playbench
