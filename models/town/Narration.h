#pragma once

#include "models/support/Caption.h"
#include "models/town/TownModel.h"

/// What is said in the village, and under it.
namespace playbench {

/// A kid's verdict on the basket on offer, in a child's words: "9 beats my 5!"
QString speechOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other);

/// An encounter in the exercise's words, as far as its beat has got:
/// "meetFriend(Ada, Bo) → Better and Incomparable → one coin → swap".
QString callText(const Town& town, const Staging::Act& act);

/// What is being acted out; or else where the run stands.
Caption captionOf(const TownModel& town);

/// How the run has ended, once that can be said: it has settled, it swaps on and gains nothing, or
/// it has gone on for long.
std::optional<QString> endingOf(const RecordedRun& run);

/// The best trades, to stand under the caption of an ending.
QString bestText(const BestTrades& best, const Outcomes& own);

} // namespace playbench
