#include "rules/nim/Review.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace playbench {

Explanation& Explanation::operator+=(const Explanation& later) {
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        SideCounts& ours = m_sides[side];
        const SideCounts& theirs = later.m_sides[side];
        ours.blunders += theirs.blunders;
        std::ranges::transform(ours.losses, theirs.losses, ours.losses.begin(), std::plus());
        if (theirs.fewestMoves < ours.fewestMoves) {
            ours.fewestMoves = theirs.fewestMoves;
            ours.shortest = theirs.shortest;
        }
    }
    return *this;
}

std::uint64_t Explanation::games(Side side, GameKind kind) const {
    if (kind != GameKind::Won) {
        return m_sides[indexOf(side)].losses[static_cast<std::size_t>(kind)];
    }
    const auto& losses = m_sides[indexOf(otherSide(side))].losses;
    return std::accumulate(losses.begin(), losses.end(), std::uint64_t{0});
}

} // namespace playbench
