#pragma once

#include "models/engine/tournament/Playoff.h"

namespace playbench {

/// One screen of a tournament evening.
struct EveningStep {
    enum class Part { Entrants, League, Playoff, Podium };

    /// So many entrants are introduced at once.
    static constexpr std::size_t mostIntroduced = 40;

    Part part = Part::Entrants;

    /// Which of the entrants, of the rounds or of the playoff's matches it shows.
    std::size_t first = 0;
    std::size_t end = mostIntroduced;

    std::chrono::milliseconds time{0};
};

/// From the entrants to the podium, in steps whose times add up to `length`. Where that leaves too
/// little time for each round, a step takes several.
std::vector<EveningStep> planEvening(std::size_t entrants, std::size_t rounds,
                                     const Playoff& playoff, std::chrono::milliseconds length);

} // namespace playbench
