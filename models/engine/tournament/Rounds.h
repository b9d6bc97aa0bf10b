#pragma once

#include "models/engine/tournament/Tournament.h"

/// A finished league, told round by round.
namespace playbench {

using Pairing = std::array<std::size_t, 2>; ///< two entries
using LeagueRound = std::vector<Pairing>;

/// Every pair of those who play meets in exactly one, and nobody twice in the same. Of an odd
/// number, one sits each round out.
std::vector<LeagueRound> roundsOf(const TournamentResult& league);

/// The league with only these rounds' wins.
TournamentResult leagueAfter(const TournamentResult& league, std::span<const LeagueRound> rounds);

/// The pairing with the smallest gap. An exact tie is chosen only if there is nothing else, since
/// it is usually between players that are alike. Nothing if nobody who moved met another.
std::optional<Pairing> closestPairing(const TournamentResult& league,
                                      std::span<const LeagueRound> rounds);

} // namespace playbench
