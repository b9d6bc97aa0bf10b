#pragma once

#include "rules/nim/Players.h"
#include "rules/work/Heartbeat.h"

namespace playbench {

inline constexpr Range oddsWorkRange{"Piles times largest pile", 1, 100'000'000};

/// Left's exact win rate over all towers and both starters.
///
/// A built-in player looks only at the top pile and at whether the rest is empty, won or lost.
/// So the rate can be built up pile by pile, in time proportional to piles plus largest pile.
/// Throws InputError past oddsWorkRange.
double exactWinRate(const BuiltInPlayer& left, const BuiltInPlayer& right,
                    const PositionBuilder& builder, const Heartbeat& heartbeat = neverStop);

/// The same for any game. Throws InputError past the search's limit too.
double exactWinRateOn(const PositionFactory& positions, const BuiltInPlayer& left,
                      const BuiltInPlayer& right, const Heartbeat& heartbeat = neverStop);

/// The exact win rate against `random` of any player of a searched game. `takes` has its move by
/// the number of each position, where 0 is a forfeit.
double exactWinRateOfMoves(const PositionFactory& positions, std::span<const std::uint8_t> takes);

} // namespace playbench
