#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/players/Contestant.h"

#include <array>

namespace playbench {

/// One player's win rate against `random`, over a spread of piles and largest piles.
struct RateGrid {
    static constexpr std::array<std::uint64_t, 10> piles{1, 2, 3, 4, 5, 7, 10, 15, 20, 30};
    static constexpr std::array<std::uint64_t, 7> sizes{1, 2, 3, 4, 6, 9, 20};

    /// For an outside player, on parameters with too many towers to ask about them all.
    static constexpr std::uint64_t gamesPerCell = 2000;

    /// A searched game's map leaves out the cells with more positions than this.
    static constexpr std::uint64_t mostSearched = 1'000'000;

    struct Cell {
        double rate;
        double bestRate;
        std::uint64_t games; ///< 0 when the rate is exact
    };

    /// A size at a time, and within it by piles. It grows as the job goes on.
    std::vector<std::optional<Cell>> cells;
    const NimRules* game = &towerRules;
};

/// Throws InputError for an unknown player. The job fails if the player is given up.
std::unique_ptr<Job<RateGrid>> startRateGrid(const QString& player, const ProgramRules& programs,
                                             Seed seed);

} // namespace playbench
