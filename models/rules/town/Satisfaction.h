#pragma once

#include "rules/town/Verdicts.h"

#include <optional>
#include <vector>

namespace playbench {

/// A kid's satisfaction is 1 minus the share of the town's baskets that it rates Better than its
/// own. Baskets are never made or lost, so this depends on preference and basket alone.
/// Values are worked out when first asked for, so one object serves one thread.
class Satisfaction {
public:
    Satisfaction(std::shared_ptr<const Verdicts> verdicts, Seed seed);

    /// False when the town has too many different baskets, and a seeded sample stands in.
    bool isExact() const { return m_verdicts->isTabled(); }

    double of(PreferenceId preference, BasketId held) const;
    double mean(const Holdings& holdings) const;

    /// One for each preference of the town; nothing for one that no kid has.
    std::vector<std::optional<double>> meanByPreference(const Holdings& holdings) const;

private:
    struct Copies {
        BasketId basket;
        std::uint32_t count;
    };

    std::shared_ptr<const Verdicts> m_verdicts;
    std::vector<Copies> m_census;
    std::size_t m_counted = 0;
    mutable std::vector<std::int32_t> m_betterCounts; // by preference and basket
};

} // namespace playbench
