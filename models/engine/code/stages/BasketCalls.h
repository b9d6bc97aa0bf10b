#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/town/Verdicts.h"

namespace playbench {

/// The result of having the student's code create and compare two baskets.
struct Weighing {
    std::vector<CheckedCall> calls;
    std::array<Basket, 2> baskets;  ///< the student's baskets, or the correct ones if invalid
    std::optional<Verdict> verdict; ///< nullopt unless the code gave exactly one verdict
};

/// Has the student's code create and compare two baskets. If `runsMain` is true, also runs their
/// main with the baskets as an input line. Throws StartError and Stopped.
Weighing weighByCode(const std::array<Basket, 2>& baskets, bool runsMain, StageSession& session,
                     const JobControl& control);

/// The results of the student's Compare on every pair of `baskets`. `verdicts` and `isWrong` have
/// the same layout as the result of tabulate().
struct ComparedGrid {
    std::vector<Basket> baskets;
    VerdictTable verdicts; ///< Incomparable where the code gave no verdict
    std::vector<bool> isWrong;
};

/// Runs the student's Compare on every pair of some sample baskets. Pairs after a timeout or an
/// exit count as wrong. Throws StartError and Stopped.
ComparedGrid compareGridByCode(StageSession& session, const JobControl& control);

/// Returns a sentence that explains the correct result of comparing `first` with `second`.
QString comparisonReason(const Basket& first, const Basket& second);

} // namespace playbench
