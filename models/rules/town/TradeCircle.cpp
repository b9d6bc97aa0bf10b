#include "rules/town/TradeCircle.h"

#include "rules/town/Cycle.h"

#include <set>

namespace playbench {
namespace {

/// Kids with the same preference and basket are alike, so the first of them stands for all.
struct Trader {
    std::uint32_t kid;
    PreferenceId preference;
    BasketId held;
};

std::vector<Trader> tradersOf(const Town& town, const Holdings& holdings, std::size_t& covered) {
    constexpr std::size_t mostTraders = 4 * maxTabledBaskets;
    std::vector<Trader> traders;
    std::set<BasketId> baskets;
    std::set<std::pair<PreferenceId, BasketId>> known;
    for (std::uint32_t kid = 0; kid < town.kidCount(); ++kid) {
        const Trader trader{kid, town.kidPreferences()[kid], holdings.kids[kid]};
        const bool hasRoom = traders.size() < mostTraders &&
                             (baskets.size() < maxTabledBaskets || baskets.contains(trader.held));
        if (hasRoom && known.insert({trader.preference, trader.held}).second) {
            baskets.insert(trader.held);
            traders.push_back(trader);
        }
        covered += known.contains({trader.preference, trader.held}) ? 1 : 0;
    }
    return traders;
}

} // namespace

TradeCircle findTradeCircle(const Verdicts& verdicts, const Holdings& holdings,
                            const Heartbeat& heartbeat) {
    TradeCircle circle;
    const std::vector<Trader> traders = tradersOf(verdicts.town(), holdings, circle.kidsCovered);
    const auto verdictOf = [&](std::size_t taker, std::size_t giver) {
        return verdicts.of(traders[taker].preference, traders[giver].held, traders[taker].held);
    };
    for (const bool onlyRefused : {true, false}) {
        const auto wish = [&](std::size_t taker, std::size_t giver) {
            const Verdict verdict = verdictOf(taker, giver);
            if (traders[taker].held == traders[giver].held || stanceOf(verdict) != Stance::Wants ||
                (onlyRefused && stanceOf(verdictOf(giver, taker)) != Stance::Opposed)) {
                return Arrow::None;
            }
            return isBetter(verdict) ? Arrow::Strong : Arrow::Weak;
        };
        for (const std::size_t trader : findStrongCycle(traders.size(), wish, heartbeat)) {
            circle.kids.push_back({TownRole::Kid, traders[trader].kid});
        }
        if (!circle.kids.empty()) {
            circle.pairsRefuse = onlyRefused;
            break;
        }
    }
    return circle;
}

} // namespace playbench
