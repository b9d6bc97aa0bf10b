#pragma once

#include "rules/town/Simulation.h"

#include <QString>

namespace playbench {

/// "Ada visits Owl Cottage", "Ada meets Ben".
QString encounterTitle(const Town& town, const Encounter& encounter);

/// "Ada swapped 4 red apples for 9 oranges at Owl Cottage", "Ada and Ben did not swap".
QString encounterOutcome(const Town& town, const Encounter& encounter);

/// What each kid thought and why, and the coin if it mattered.
QString encounterReasons(const Town& town, const Encounter& encounter);

/// Why a kid judged the other party's basket as it did, as a clause.
QString reasonOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other);

/// "wants to swap", "is opposed", "is undecided".
QString stanceText(Stance stance);

} // namespace playbench
