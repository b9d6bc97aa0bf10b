#pragma once

#include "rules/town/Verdicts.h"

#include <QString>

namespace playbench {

/// The most distinct (preference, basket) pairs among the kids that findBestTrades will handle.
inline constexpr std::size_t maxKidGroups = 5000;

/// How an organiser would deal a town's starting baskets anew. Each kid keeps its basket or gets
/// one that it rates Better or Equal, and as many as possible get a Better one.
struct BestTrades {
    /// A number of kids with one preference who give up basket `held` for basket `taken`.
    struct Move {
        PreferenceId preference;
        BasketId held;
        BasketId taken;
        std::uint32_t kids;
    };

    /// Kids made better off; nullopt if the town is too large.
    std::optional<std::uint64_t> betterOff = std::nullopt;
    QString whyUnknown = {};
    std::vector<Move> moves = {}; ///< as few kids as possible move
};

/// Finds the redistribution of a town's starting baskets that makes the most kids better off and
/// none worse off. For a town past the size limits, only `whyUnknown` is set.
BestTrades findBestTrades(const Verdicts& verdicts, const Heartbeat& heartbeat);

/// A cycle of trades: each resident takes the next one's basket, and the last takes the first's.
using TradeRing = std::vector<Resident>;

/// Splits the best trades into cycles that have no resident in common, shortest first.
std::vector<TradeRing> ringsOf(const Town& town, const BestTrades& best);

/// Changes `holdings` so that each resident in `ring` has the next one's basket.
void passBaskets(Holdings& holdings, const TradeRing& ring);

} // namespace playbench
