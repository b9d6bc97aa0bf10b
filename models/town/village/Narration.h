#pragma once

#include "models/support/Caption.h"
#include "models/town/TownModel.h"

/// The text of the village's speech bubbles and captions.
namespace playbench {

/// Returns the guest's and the host's speech at the current beat, or an empty list if neither
/// speaks.
QStringList spokenLines(const Town& town, const TownAnimation::Act& act);

/// Describes an encounter as a function call, up to its current beat: "meetFriend(Ada, Bo) → Better
/// and Incomparable → one coin → swap".
QString callText(const Town& town, const TownAnimation::Act& act);

/// Returns the caption for the current animation, or for the state of the run if there is none.
Caption captionOf(const TownModel& town);

/// Returns a headline on how the run ended, or nullopt if it is unsettled and under 20 rounds old.
std::optional<QString> endingText(const RecordedRun& run);

/// Says how many kids the best trades make better off. `own` is the outcome of the kids' own swaps.
QString bestTradesText(const BestTrades& best, const Outcomes& own);

} // namespace playbench
