#pragma once

#include "rules/town/Simulation.h"
#include "rules/town/TradeCircle.h"
#include "rules/town/Trial.h"

#include <QStringList>

/// Words for the trades that a user tries by hand.
namespace playbench {

/// How often an encounter ended in a swap, and why. `last` is any one of the tries.
QString trialText(const Trials& trials);

/// "A circle of 3 kids", "No trade circle".
QString circleTitle(const TradeCircle& circle);

/// In paragraphs: what the circle achieves, who takes what and why, and what was searched.
QStringList circleStory(const Simulation& now, const TradeCircle& circle);

} // namespace playbench
