#pragma once

#include "rules/town/Verdicts.h"

namespace playbench {

/// Kids who can each take the basket of the next, leaving none worse off and some better off.
struct TradeCircle {
    std::vector<Resident> kids; ///< empty when there is no circle

    /// Each would refuse the one who wants its basket, so no neighbours would swap as a pair.
    bool pairsRefuse = false;

    /// The search covers the holders of the first 1,000 different baskets, and stops at 4,000 pairs
    /// of a basket and a preference.
    std::size_t kidsCovered = 0;
};

/// Looks first for a circle that pairs refuse, and failing that for any.
TradeCircle findTradeCircle(const Verdicts& verdicts, const Holdings& holdings,
                            const Heartbeat& heartbeat);

} // namespace playbench
