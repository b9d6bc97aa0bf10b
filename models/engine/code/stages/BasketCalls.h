#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/town/Verdicts.h"

namespace playbench {

/// Two baskets, as the student's code reads and compares them.
struct Weighing {
    std::vector<CheckedCall> calls;
    std::array<Basket, 2> baskets;  ///< the rules', where the code gives none that can be drawn
    std::optional<Verdict> verdict; ///< nothing unless the code gives just one of the four
};

/// With `runsMain`, their main is also given the two as a line. Throws StartError and Stopped.
Weighing weighByCode(const std::array<Basket, 2>& baskets, bool runsMain, StageSession& session,
                     const JobControl& control);

/// The student's Compare on every pair of some baskets. Both tables are laid out as by tabulate.
struct ComparedGrid {
    std::vector<Basket> baskets;
    VerdictTable verdicts; ///< Incomparable, where the code gives none
    std::vector<bool> isWrong;
};

/// The pairs that come after a loop or an exit count as wrong. Throws StartError and Stopped.
ComparedGrid compareGridByCode(StageSession& session, const JobControl& control);

/// Why the first basket stands so to the second, as a sentence.
QString comparisonReason(const Basket& first, const Basket& second);

} // namespace playbench
