#pragma once

#include "models/engine/tournament/Playoff.h"

namespace playbench {

/// One screen of a tournament evening.
struct TournamentStep {
    enum class Part { Entrants, League, Playoff, Podium };

    /// The largest number of entrants that one step introduces.
    static constexpr std::size_t maxEntrants = 40;

    Part part = Part::Entrants;

    /// The step shows the entrants, rounds or playoff matches from `first` up to, not including,
    /// `end`.
    std::size_t first = 0;
    std::size_t end = maxEntrants;

    std::chrono::milliseconds time{0};
};

/// Returns the steps from the entrants to the podium, with times that add up to `length`. If that
/// leaves too little time for each round, one step covers several rounds.
std::vector<TournamentStep> planEvening(std::size_t entrants, std::size_t rounds,
                                        const Playoff& playoff, std::chrono::milliseconds length);

} // namespace playbench
