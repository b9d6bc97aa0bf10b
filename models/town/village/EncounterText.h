#pragma once

#include "rules/town/Simulation.h"

#include <QString>

namespace playbench {

/// "Ada has 4 red apples"
QString holdingText(const Town& town, Resident who, BasketId basket);

/// "Ada (more-fruit): More is better, whatever the fruit."
QString ruleOf(const Town& town, std::size_t kid);

/// "Ada swapped 4 red apples for 9 oranges at Owl Cottage."
QString encounterOutcome(const Town& town, const Encounter& encounter);

/// What each kid thought and why.
QString opinionsOf(const Town& town, const Encounter& encounter);

/// For a kid's verdict on what it holds against what it began with: "better off".
QString standingText(Verdict verdict);

} // namespace playbench
