#pragma once

#include "rules/nim/TowerNim.h"

#include <cstddef>

namespace playbench {

/// The piles of one stick at the top of a tower. On them every move is forced.
struct ForcedRun {
    std::size_t singles = 0;
    Sticks pileBelow = 0; ///< the first larger pile, or 0 when the singles reach the ground
};

inline ForcedRun forcedRun(TowerView tower) {
    ForcedRun run;
    for (; !tower.isEmpty(); ++run.singles) {
        if (const Sticks pile = tower.pop(); pile > 1) {
            run.pileBelow = pile;
            break;
        }
    }
    return run;
}

/// Returns whether the side to move can force a win. Whoever first faces a pile of two or more
/// wins, because it can choose who moves first on the rest. With no such pile, whoever takes the
/// last single stick wins.
inline bool isWinning(TowerView tower) {
    const ForcedRun run = forcedRun(tower);
    const bool moverIsNextAfterSingles = run.singles % 2 == 0;
    return moverIsNextAfterSingles == (run.pileBelow > 0);
}

/// Returns the winning move if there is one, and otherwise the forced move. Throws on an empty
/// tower.
inline Sticks bestTake(TowerView tower) {
    const Sticks top = tower.pop();
    // Leaving one stick makes the opponent take it, which keeps a winning rest for ourselves.
    return top > 1 && isWinning(tower) ? top - 1 : top;
}

/// Returns whether a legal move turns a won position into a lost one. In Tower Nim a pile of two or
/// more has exactly one winning move, and a single stick leaves no choice.
inline bool isBlunder(TowerView tower, std::int64_t take) {
    return isLegal(tower, take) && take != bestTake(tower);
}

} // namespace playbench
