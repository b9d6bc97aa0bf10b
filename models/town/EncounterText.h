#pragma once

#include "rules/town/Simulation.h"

#include <QString>

namespace playbench {

/// "Ada visits Owl Cottage", "Ada meets Ben".
QString encounterTitle(const Town& town, const Encounter& encounter);

/// "Ada swapped 4 red apples for 9 oranges at Owl Cottage."
QString encounterOutcome(const Town& town, const Encounter& encounter);

/// For one line of the log: "Ada swaps at Owl Cottage", "Ada and Ben keep theirs".
QString encounterLine(const Town& town, const Encounter& encounter);

/// What each kid thought and why.
QString opinionsOf(const Town& town, const Encounter& encounter);

/// The same, and the coin if it mattered.
QString encounterReasons(const Town& town, const Encounter& encounter);

/// Why a kid judged the other party's basket as it did, as a clause.
QString reasonOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other);

/// One kid's side of it: "Ada kept 4 red apples: more fruit is better, and 1 is fewer than 4."
QString decisionOf(const Town& town, const Encounter& encounter, Resident kid);

/// The rest, as that kid saw it: "Ben had 1 orange.", and what Ben thought.
QString offerTo(const Town& town, const Encounter& encounter, Resident kid);

/// A swap as one basket saw it: "From Ada to Owl Cottage, for 9 oranges."
QString handOverOf(const Town& town, const Encounter& encounter, Resident giver);

/// For a kid's verdict on what it holds against what it began with: "better off".
QString standingText(Verdict verdict);

} // namespace playbench
