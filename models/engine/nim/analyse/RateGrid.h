#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/players/Contestant.h"

#include <array>

namespace playbench {

/// A table of one player's win rates against `random`, by number of piles and largest pile.
struct RateGrid {
    static constexpr std::array<std::uint64_t, 10> piles{1, 2, 3, 4, 5, 7, 10, 15, 20, 30};
    static constexpr std::array<std::uint64_t, 7> sizes{1, 2, 3, 4, 6, 9, 20};

    /// An outside player plays this many games in a cell that has too many towers to ask about them
    /// all.
    static constexpr std::uint64_t gamesPerCell = 2000;

    /// For a game that is solved by search, cells with more positions than this are left out.
    static constexpr std::uint64_t mostSearched = 1'000'000;

    struct Cell {
        double rate;         ///< the player's win rate against `random`
        double bestRate;     ///< the perfect player's
        std::uint64_t games; ///< 0 when the rate is exact
    };

    /// The cells computed so far, row by row: a row for each of `sizes`, and a column for each of
    /// `piles`. A cell that is left out is nullopt.
    std::vector<std::optional<Cell>> cells;
    const NimRules* game = &towerRules;
};

/// Starts computing a RateGrid in the background. Throws InputError for an unknown player. The job
/// fails if the player is given up.
std::unique_ptr<Job<RateGrid>> startRateGrid(const QString& player, const PlayerOptions& programs,
                                             Seed seed);

} // namespace playbench
