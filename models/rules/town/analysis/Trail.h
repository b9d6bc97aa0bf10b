#pragma once

#include "rules/town/Timeline.h"

namespace playbench {

/// A Trail covers this many past rounds. Swaps are rare, so a trail of swaps covers a million
/// encounters if that is more. Going back on the timeline shows earlier ones.
inline constexpr std::uint64_t trailRounds = 100;

/// The encounters that one kid or one basket took part in, oldest first.
struct Trail {
    struct Step {
        Encounter encounter;
        Resident subject; ///< the kid, or whoever brought the basket
    };

    std::uint64_t firstRound = 0;
    std::vector<Step> steps;
    Resident end; ///< the kid, or whoever holds the basket at the end
};

/// Identifies one basket among identical ones: the one that `holder` had at `moment`.
struct MarkedBasket {
    Resident holder;
    TownMoment moment;
};

/// Returns the recent encounters of a kid or house, up to `now`. It replays the run, so nothing has
/// to be recorded.
Trail historyOf(Resident who, Simulation now, const Timeline& timeline, const Heartbeat& heartbeat,
                bool swapsOnly = false);

/// Returns the recent swaps of one basket, up to `now`, by replaying the run.
Trail trailOf(MarkedBasket basket, Simulation now, const Timeline& timeline,
              const Heartbeat& heartbeat);

} // namespace playbench
