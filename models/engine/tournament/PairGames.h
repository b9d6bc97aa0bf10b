#pragma once

#include "models/engine/nim/gauntlet/GamesInFlight.h"

#include <QByteArray>

namespace playbench {

/// The games between two players, with the first of them always as Left. Games 2i and 2i + 1 have
/// the same position, and each player starts one of them.
using PairGames = std::vector<ReviewedGame>;

/// Appends two records for each position: one from `firstAsLeft`, and one from `secondAsLeft` with
/// its sides swapped.
void addPairGames(PairGames& games, const std::vector<ReviewedGame>& firstAsLeft,
                  const std::vector<ReviewedGame>& secondAsLeft);

/// Returns each side's wins in the first `count` games.
std::array<std::uint64_t, 2> winsIn(const PairGames& games, std::size_t count);

/// Returns the side that won both games of a position more often than luck can explain, or nullopt.
std::optional<Side> clearWinnerOf(const PairGames& games);

/// Returns the number of the game that decided a match: the last that the loser blundered or
/// forfeited before the winner had a majority. Without one, it is the last game until then that had
/// a move. `games` must not be empty.
std::size_t decidingGameOf(const PairGames& games);

/// Compresses game records. Their positions are left out, because unpackRecords gets those from the
/// Deal.
QByteArray packRecords(const std::vector<ReviewedGame>& records);
std::vector<ReviewedGame> unpackRecords(const QByteArray& packed, const Deal& deal);

/// Returns whether two counts differ by more than tosses of a fair coin would, with 99% confidence.
bool differClearly(std::uint64_t one, std::uint64_t other);

} // namespace playbench
