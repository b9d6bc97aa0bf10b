#pragma once

#include "models/nim/gauntlet/GauntletModel.h"

/// Describes the results of a gauntlet or a race in words.
namespace playbench {

/// Returns the result card's text for the watched lane, which must have played a game. All rates
/// are Left's. The exact rate is included only when every game has been played.
ResultText matchResult(const GauntletModel& gauntlet);

/// Formats Left's win rate for display. At least one game must have been played.
QString rateFigure(const GauntletResult& result);

/// Returns the side with more wins, or nullopt for a tie.
std::optional<Side> leaderOf(const Tally& tally);

/// Returns the lanes' indices, from the best win rate to the worst. Failed lanes come last.
std::vector<std::size_t> raceOrder(const GauntletModel& gauntlet);

/// Returns the heading of the win rate chart: who leads a race, or for one player "perfect wins
/// 99.6% (99.4 to 99.7), 25 points".
QString chartHeadline(const GauntletModel& gauntlet);

/// Returns a lane's standing, as in "99.6%, 25 points", or the reason why it has no win rate.
QString standingText(const GauntletModel::Lane& lane);

/// Describes the settings, as in "10,000 games against random, on towers of …, seed 7".
QString settingsText(const GauntletModel& gauntlet);

/// Returns a builder of harder positions, on which simple strategies fail, or nullopt if the
/// settings already use such positions.
std::optional<PositionBuilder> harderTowers(const GauntletSettings& settings);

} // namespace playbench
