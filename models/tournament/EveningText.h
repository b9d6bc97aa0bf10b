#pragma once

#include "models/support/Caption.h"
#include "models/tournament/EveningModel.h"

/// What is said over the board and in the arena during a tournament evening.
namespace playbench {

/// Who leads or has won, and why. It gives away nothing that is still to be revealed.
Caption captionOf(const EveningModel& evening);

/// Which game the arena shows.
QString arenaTitle(const EveningModel& evening, const ReplayModel& replay);

/// "3", or "3=" for a shared place.
QString rankText(const TournamentResult::Standing& standing);

/// "beat Otter, 612 to 388", for a step of one round whose results are in. Otherwise empty.
QString roundResultText(const EveningModel& evening, std::size_t entry);

/// "Not playing: Team 7 does not compile; …", with up to `most` of them. Empty if everyone plays.
QString absentText(const TournamentModel& tournament, qsizetype most);

/// How the final went, or why there was none.
QString finalText(const TournamentModel& tournament);

/// "Tower Nim: 1,000 games for each pair, on towers of …, seed 7"
QString settingsText(const TournamentModel& tournament);

} // namespace playbench
