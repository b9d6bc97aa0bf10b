#pragma once

#include "rules/town/Verdicts.h"

#include <QString>

namespace playbench {

/// Kids are alike when they have the same preference and basket. This limits the groups they form.
inline constexpr std::size_t maxKidGroups = 5000;

/// How an organiser would deal a town's starting baskets anew. Each kid keeps its basket or gets
/// one that it rates Better or Equal, and as many as possible get a Better one.
struct BestTrades {
    /// So many kids with this preference give up `held` for `taken`.
    struct Move {
        PreferenceId preference;
        BasketId held;
        BasketId taken;
        std::uint32_t kids;
    };

    std::optional<std::uint64_t> betterOff = std::nullopt; ///< nothing for a town past the limits
    QString whyUnknown = {};
    std::vector<Move> moves = {}; ///< no more kids move than must
};

BestTrades findBestTrades(const Verdicts& verdicts, const Heartbeat& heartbeat);

/// Each takes the basket of the next, and the last that of the first.
using TradeRing = std::vector<Resident>;

/// Those trades as rings that share nobody, shortest first.
std::vector<TradeRing> ringsOf(const Town& town, const BestTrades& best);

void passBaskets(Holdings& holdings, const TradeRing& ring);

} // namespace playbench
