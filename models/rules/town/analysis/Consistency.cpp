#include "rules/town/analysis/Consistency.h"

#include "rules/text/Text.h"
#include "rules/town/analysis/Cycle.h"

#include <array>

namespace playbench {
namespace {

/// Returns what the verdict must be when the two baskets are swapped.
Verdict mirrorOf(Verdict verdict) {
    return isBetter(verdict) ? Verdict::Worse : isWorse(verdict) ? Verdict::Better : verdict;
}

} // namespace

std::optional<std::string> findInconsistency(std::span<const Basket> baskets,
                                             const VerdictTable& table,
                                             const Heartbeat& heartbeat) {
    const auto verdictOn = [&](std::size_t offered, std::size_t held) {
        return table.at(held * baskets.size() + offered);
    };
    const auto claim = [&](std::size_t offered, std::size_t held) {
        constexpr std::array links{"Worse than", "Incomparable with", "Equal to", "Better than"};
        return baskets[offered].describe() + " is " +
               links.at(static_cast<std::size_t>(verdictOn(offered, held))) + " " +
               (offered == held ? "itself" : baskets[held].describe());
    };

    for (std::size_t a = 0; a < baskets.size(); ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            if (verdictOn(a, b) != mirrorOf(verdictOn(b, a))) {
                return "It contradicts itself: " + claim(a, b) +
                       (a == b ? "." : ", yet " + claim(b, a) + ".");
            }
        }
    }

    const auto atLeastAsGood = [&](std::size_t a, std::size_t b) {
        const Verdict verdict = verdictOn(a, b);
        return isBetter(verdict) ? Arrow::Strong : isEqual(verdict) ? Arrow::Weak : Arrow::None;
    };
    const auto ring = findStrongCycle(baskets.size(), atLeastAsGood, heartbeat);
    if (ring.empty()) {
        return std::nullopt;
    }
    constexpr std::size_t mostClaims = 6;
    std::vector<std::string> claims;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        if (i < mostClaims || i + 1 == ring.size()) {
            claims.push_back(claim(ring[i - 1], ring[i]));
        } else if (i == mostClaims) {
            claims.push_back("and so on for " + counted(ring.size() - 1 - i, "step"));
        }
    }
    return "It runs in a circle: " + joinWords(claims, ", ") + ", yet " +
           claim(ring.back(), ring.front()) + ".";
}

} // namespace playbench
