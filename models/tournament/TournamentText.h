#pragma once

#include "models/support/Caption.h"
#include "models/tournament/TournamentEveningModel.h"

/// The captions and other text of a tournament evening.
namespace playbench {

/// Returns the current step's caption: who leads or has won, and why. It uses only revealed
/// results.
Caption captionOf(const TournamentEveningModel& evening);

/// Returns a title that says which game the arena shows, or an empty string if none is loaded.
QString arenaTitle(const TournamentEveningModel& evening, const ReplayModel& replay);

/// Returns a rank as "3", or "3=" if it is shared, or an empty string if no games were played.
QString rankText(const TournamentResult::Standing& standing);

/// Returns an entry's result in the current round, such as "beat Otter, 612 to 388". It is empty
/// unless the step is a single league round that has been revealed.
QString roundResultText(const TournamentEveningModel& evening, std::size_t entry);

/// Lists up to `most` entrants that cannot play: "Not playing: Team 7 does not compile; …". Returns
/// an empty string if everyone plays.
QString absentText(const TournamentModel& tournament, qsizetype most);

/// Returns a sentence on how the playoff's final went, or on why there was none.
QString finalText(const TournamentModel& tournament);

/// Describes the settings: "Tower Nim: 1,000 games for each pair, on towers of …, seed 7".
QString settingsText(const TournamentModel& tournament);

} // namespace playbench
