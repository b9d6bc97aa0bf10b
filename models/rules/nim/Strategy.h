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

/// Whether the side to move can force a win. Whoever first faces a larger pile wins, because it
/// can choose who moves first on the rest. With no larger pile, the last single decides.
inline bool isWinning(TowerView tower) {
    const ForcedRun run = forcedRun(tower);
    const bool moverIsNextAfterSingles = run.singles % 2 == 0;
    return moverIsNextAfterSingles == (run.pileBelow > 0);
}

/// The winning move where there is one, else the forced move. Throws on an empty tower.
inline Sticks bestTake(TowerView tower) {
    const Sticks top = tower.pop();
    // Leaving one stick makes the opponent take it, which keeps a winning rest for ourselves.
    return top > 1 && isWinning(tower) ? top - 1 : top;
}

/// Whether a move goes from a won position to one that is won for the opponent. In Tower Nim a pile
/// of two or more has exactly one winning move, and a single stick leaves no choice.
inline bool isBlunder(TowerView tower, std::int64_t take) {
    return isLegal(tower, take) && take != bestTake(tower);
}

} // namespace playbench
