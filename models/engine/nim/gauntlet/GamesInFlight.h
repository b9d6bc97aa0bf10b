#pragma once

#include "models/engine/nim/Forfeits.h"
#include "rules/nim/Review.h"
#include "rules/nim/Score.h"

namespace playbench {

/// Which games to play: game i of the seed has its own tower, whoever plays it.
struct Deal {
    PositionFactory builder;
    Seed seed;
};

struct PlayedGames {
    Tally tally;
    std::array<Forfeits, 2> forfeits;
    std::array<std::uint64_t, 2> moves{}; ///< the legal ones, by side
    std::array<std::uint64_t, 2> blunders{};
    std::vector<ReviewedGame> records; ///< of every game, when they were asked for
};

enum class Recording { Off, On };

/// Plays a chunk's games side by side, a move of each at a time, so that a process is sent many
/// towers before it has answered the first. The result is that of playing them one by one.
PlayedGames playInFlight(const Deal& deal, Chunk games, std::array<MoveSource*, 2> players,
                         Recording recording, const JobControl& control);

/// How many games to keep in flight: enough to keep a process busy, within a few megabytes.
std::uint64_t gamesInFlight(const PositionFactory& builder);

} // namespace playbench
