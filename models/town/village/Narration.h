#pragma once

#include "models/support/Caption.h"
#include "models/town/TownModel.h"

/// What is said in the village, and under it.
namespace playbench {

/// What the guest and the host of a close-up say at its present beat. Nothing in silence.
QStringList spokenLines(const Town& town, const Staging::Act& act);

/// An encounter in the exercise's words, as far as its beat has got:
/// "meetFriend(Ada, Bo) → Better and Incomparable → one coin → swap".
QString callText(const Town& town, const Staging::Act& act);

/// What is being acted out; or else where the run stands.
Caption captionOf(const TownModel& town);

/// How the run has ended, once it has settled or has gone on for long.
std::optional<QString> endingOf(const RecordedRun& run);

/// The best trades, to stand under the caption of an ending.
QString bestText(const BestTrades& best, const Outcomes& own);

} // namespace playbench
