#pragma once

#include "models/engine/nim/Forfeits.h"
#include "rules/nim/Review.h"
#include "rules/nim/Score.h"

namespace playbench {

/// Determines the starting position of each game. Game i has the same position whoever plays it.
struct Deal {
    PositionFactory builder;
    Seed seed;
};

/// The results of one batch of games between two players.
struct PlayedGames {
    Tally tally;
    std::array<Forfeits, 2> forfeits;
    std::array<std::uint64_t, 2> moves{}; ///< the number of legal moves, by side
    std::array<std::uint64_t, 2> blunders{};
    std::vector<ReviewedGame> records; ///< one for each game; empty with Recording::Off
};

enum class Recording { Off, On };

/// Plays a chunk of games together, one move of each at a time, so that a player's process is sent
/// many towers in one batch. The result is the same as playing them one by one.
PlayedGames playInFlight(const Deal& deal, Chunk games, std::array<MoveSource*, 2> players,
                         Recording recording, const JobControl& control);

/// Returns how many games to play together: enough to keep a process busy, within a few megabytes.
std::uint64_t gamesInFlight(const PositionFactory& builder);

} // namespace playbench
