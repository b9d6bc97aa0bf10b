#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// What would happen if a kid went to this house, or met this kid, now. Each `attempt` has a coin
/// of its own, from a stream that the run never uses. Throws InputError for a kid and itself.
Encounter tryEncounter(const Simulation& now, std::uint32_t kid, Resident host,
                       std::uint64_t attempt);

struct Trials {
    Encounter last;
    std::uint64_t swaps = 0;
    std::uint64_t tries = 0;
};

/// So many attempts in a row, from `firstAttempt` on.
Trials tryEncounters(const Simulation& now, std::uint32_t kid, Resident host,
                     std::uint64_t firstAttempt, std::uint64_t times);

} // namespace playbench
