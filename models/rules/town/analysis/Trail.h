#pragma once

#include "rules/town/Timeline.h"

namespace playbench {

/// A history looks back this many rounds. Swaps are rare, so for them it looks back a million
/// encounters if that is further. Going back on the timeline shows the ones before.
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

/// One basket among its lookalikes: the one that `holder` had at `moment`.
struct MarkedBasket {
    Resident holder;
    TownMoment moment;
};

/// Both find the trail up to `now` by playing the run again, so a run need record nothing.
Trail historyOf(Resident who, Simulation now, const Timeline& timeline, const Heartbeat& heartbeat,
                bool swapsOnly = false);
Trail trailOf(MarkedBasket basket, Simulation now, const Timeline& timeline,
              const Heartbeat& heartbeat);

} // namespace playbench
