#pragma once

#include "models/engine/nim/gauntlet/GamesInFlight.h"

#include <QByteArray>

namespace playbench {

/// The games between two players, with the first of them always as Left. Games 2i and 2i + 1 have
/// the same position, and each player starts one of them.
using PairGames = std::vector<ReviewedGame>;

/// Adds the records of the same positions, played with each of the two as Left.
void addPairGames(PairGames& games, const std::vector<ReviewedGame>& firstAsLeft,
                  const std::vector<ReviewedGame>& secondAsLeft);

/// Among the first `count` games.
std::array<std::uint64_t, 2> winsIn(const PairGames& games, std::size_t count);

/// The side that won both games of a position so much more often that luck cannot explain it.
std::optional<Side> clearWinnerOf(const PairGames& games);

/// The last game that the loser gave away or forfeited before the match was out of its reach. With
/// no such game, the last before then that had a move. There must be some games.
std::size_t decidingGameOf(const PairGames& games);

/// Records in little memory. Their positions are left out, since the deal gives those again.
QByteArray packRecords(const std::vector<ReviewedGame>& records);
std::vector<ReviewedGame> unpackRecords(const QByteArray& packed, const Deal& deal);

/// Whether two counts differ by more than a fair coin would make them, 99 times in 100.
bool differClearly(std::uint64_t one, std::uint64_t other);

} // namespace playbench
