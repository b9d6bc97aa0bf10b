#pragma once

#include "rules/town/Simulation.h"

#include <QString>

namespace playbench {

/// Returns text such as "Ada has 4 red apples".
QString holdingText(const Town& town, Resident who, BasketId basket);

/// Describes a kid's preference: "Ada (more-fruit): More is better, whatever the fruit."
QString preferenceText(const Town& town, std::size_t kid);

/// Describes how an encounter ended: "Ada swapped 4 red apples for 9 oranges at Owl Cottage."
QString encounterOutcome(const Town& town, const Encounter& encounter);

/// Returns a sentence for each kid in an encounter, on whether it wants to swap and why.
QString opinionsOf(const Town& town, const Encounter& encounter);

/// Returns words such as "better off" for a kid's verdict on its basket against its first one.
QString standingText(Verdict verdict);

} // namespace playbench
