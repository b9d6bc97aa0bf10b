#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// What would happen if a kid went to this house, or met this kid, now. Each `attempt` has a coin
/// of its own, from a stream that the run never uses. Throws InputError for a kid and itself.
Encounter tryEncounter(const Simulation& now, std::uint32_t kid, Resident host,
                       std::uint64_t attempt);

/// The chance of a swap before the coin is tossed: 0, 1/2 or 1.
double swapChance(Encounter encounter);

} // namespace playbench
