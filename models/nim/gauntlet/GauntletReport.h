#pragma once

#include "models/nim/gauntlet/GauntletModel.h"

/// What a gauntlet or a race has come to, in words.
namespace playbench {

/// For the watched lane, once some games have been played. Its rates are all Left's. The exact rate
/// is told only at the end.
ResultText matchResult(const GauntletModel& gauntlet);

/// Left's win rate, as every part of the page shows it. There must have been a game.
QString rateFigure(const GauntletResult& result);

/// The side with more wins, if there is one.
std::optional<Side> leaderOf(const Tally& tally);

/// The lanes, best first.
std::vector<std::size_t> raceOrder(const GauntletModel& gauntlet);

/// "perfect leads the race", or for one player "perfect wins 99.6% (99.4 to 99.7), 25 points".
QString chartHeadline(const GauntletModel& gauntlet);

/// "99.6%, 25 points", or why there is no rate.
QString standingText(const GauntletModel::Lane& lane);

/// "10,000 games against random, on towers of …, seed 7"
QString settingsText(const GauntletModel& gauntlet);

/// The game's hard positions, on which simple rules fail. Nothing when they are that already.
std::optional<PositionBuilder> harderTowers(const GauntletSettings& settings);

} // namespace playbench
