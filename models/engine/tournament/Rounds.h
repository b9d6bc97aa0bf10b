#pragma once

#include "models/engine/tournament/Tournament.h"

/// These functions split a finished league into rounds, so that it can be shown round by round.
namespace playbench {

using Pairing = std::array<std::size_t, 2>; ///< the indexes of two entries that meet
using LeagueRound = std::vector<Pairing>;

/// Splits the league into rounds. Every pair meets in exactly one round, and nobody plays twice in
/// a round. With an odd number of players, one sits each round out.
std::vector<LeagueRound> roundsOf(const TournamentResult& league);

/// Returns a copy of the league that counts only the wins in these rounds.
TournamentResult leagueAfter(const TournamentResult& league, std::span<const LeagueRound> rounds);

/// Returns the pairing with the closest score, or nullopt if no two players that made a move have
/// met. An exact tie is the last choice, because it is usually between identical players.
std::optional<Pairing> closestPairing(const TournamentResult& league,
                                      std::span<const LeagueRound> rounds);

} // namespace playbench
