#include "models/engine/nim/gauntlet/GameArchive.h"

namespace playbench {

void GameArchive::offer(const ReviewedGame& game, bool isShortestGivenAway) {
    constexpr std::uint64_t ofEachLoss = 100;
    constexpr std::size_t mostNumbers = 3'000'000;

    const std::scoped_lock guard(m_mutex);
    const Side loser = otherSide(game.winner);
    const bool rare = m_seen[{loser, game.ending, game.kindFor(loser)}]++ < ofEachLoss;
    if (isShortestGivenAway ||
        ((game.number < firstGamesKept || rare) && m_numbersKept < mostNumbers)) {
        m_numbersKept += game.moves.size() + game.tower.size();
        m_games.emplace(game.number, game);
    }
}

std::optional<ReviewedGame> GameArchive::nearest(std::uint64_t number,
                                                 SearchDirection direction) const {
    const std::scoped_lock guard(m_mutex);
    if (direction == SearchDirection::Later) {
        const auto found = m_games.lower_bound(number);
        return found == m_games.end() ? std::nullopt : std::optional(found->second);
    }
    const auto after = m_games.upper_bound(number);
    return after == m_games.begin() ? std::nullopt : std::optional(std::prev(after)->second);
}

} // namespace playbench
