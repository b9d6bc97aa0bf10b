#pragma once

#include "rules/town/Verdicts.h"

#include <atomic>
#include <optional>
#include <vector>

namespace playbench {

/// A kid's satisfaction is 1 minus the share of the town's baskets that it rates Better than its
/// own. Baskets are never made or lost, so this depends on preference and basket alone.
/// Values are worked out when first asked for. Any thread may ask.
class Satisfaction {
public:
    Satisfaction(std::shared_ptr<const Verdicts> verdicts, Seed seed);

    /// Returns false if the town has too many different baskets, so that values are estimated from
    /// seeded samples of the baskets and of each preference's kids.
    bool isExact() const { return m_verdicts->isTabled(); }

    /// Returns the satisfaction, from 0 to 1, of a kid who has this preference and holds this
    /// basket.
    double of(PreferenceId preference, BasketId held) const;
    double mean(const Holdings& holdings) const;

    /// Returns the mean satisfaction for each of the town's preferences, with nullopt for one that
    /// no kid has.
    std::vector<std::optional<double>> meanByPreference(const Holdings& holdings) const;

private:
    /// A basket, and how many identical ones were counted.
    struct Copies {
        BasketId basket;
        std::uint32_t count;
    };

    /// Picks the kids that the means are taken over: all, or a sample of each preference.
    void chooseKids(Seed seed);

    std::shared_ptr<const Verdicts> m_verdicts;
    std::vector<std::uint32_t> m_askedKids;
    std::vector<Copies> m_census;
    std::size_t m_counted = 0;

    /// A cache, by preference and basket, of one more than the number of Better baskets. 0 means
    /// not counted yet.
    mutable std::vector<std::atomic<std::uint32_t>> m_ranks;
};

} // namespace playbench
