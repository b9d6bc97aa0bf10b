#pragma once

#include "models/jobs/Job.h"
#include "rules/town/Simulation.h"

#include <memory>
#include <optional>

namespace playbench {

inline constexpr Range roundsRange{"The number of rounds", 0, 1'000'000'000};

/// One struct serves the command's flags and the page's fields.
struct TownSettings {
    std::uint64_t kids = 24;
    std::optional<std::uint64_t> houses = std::nullopt; ///< by default one for every four kids
    std::uint64_t rounds = 100;
    Seed seed = 0;
};

/// The town of these settings, before its first round. Throws InputError.
Simulation setUpTown(const TownSettings& settings);

struct TownResult {
    TownCounts counts;
    Holdings holdings; ///< filled in when the last round is over
};

using TownJob = Job<TownResult>;

/// Plays `rounds` rounds on from `start`.
std::unique_ptr<TownJob> startTownRun(const Simulation& start, std::uint64_t rounds);

} // namespace playbench
