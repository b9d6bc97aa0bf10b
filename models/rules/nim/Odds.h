#pragma once

#include "rules/nim/Players.h"
#include "rules/work/Heartbeat.h"

namespace playbench {

inline constexpr Range oddsWorkRange{"Piles times largest pile", 1, 100'000'000};

/// Returns Left's exact win rate in Tower Nim, over all towers and both starters.
///
/// A built-in player looks only at the top pile and at whether the rest is empty, won or lost.
/// So the rate can be built up pile by pile, in time proportional to piles plus largest pile.
/// Throws InputError past oddsWorkRange.
double exactWinRate(const BuiltInPlayer& left, const BuiltInPlayer& right,
                    const PositionBuilder& builder, const Heartbeat& heartbeat = neverStop);

/// Returns Left's exact win rate in any game of Nim. Throws InputError past oddsWorkRange, or if
/// the positions are too many to solve.
double exactWinRateOn(const PositionFactory& positions, const BuiltInPlayer& left,
                      const BuiltInPlayer& right, const Heartbeat& heartbeat = neverStop);

/// Returns any player's exact win rate against `random`, in a game that is solved by search.
/// `takes` holds the player's move for each position number, where 0 is a forfeit.
double exactWinRateOfMoves(const PositionFactory& positions, std::span<const std::uint8_t> takes);

} // namespace playbench
