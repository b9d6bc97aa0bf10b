#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// Returns what would happen if `kid` visited or met `host` now, without changing the run. Each
/// `attempt` has its own coin, from a stream that the run never uses. Throws InputError if `host`
/// is that kid.
Encounter tryEncounter(const Simulation& now, std::uint32_t kid, Resident host,
                       std::uint64_t attempt);

/// The result of trying one visit or meeting many times, each with its own coin toss.
struct Trials {
    Encounter last;
    std::uint64_t swaps = 0;
    std::uint64_t tries = 0;
};

/// Calls tryEncounter `times` times, numbering the attempts from `firstAttempt`, and counts the
/// swaps.
Trials tryEncounters(const Simulation& now, std::uint32_t kid, Resident host,
                     std::uint64_t firstAttempt, std::uint64_t times);

} // namespace playbench
