#include "rules/town/Satisfaction.h"

namespace playbench {
namespace {

constexpr std::int32_t notYetCounted = -1;
constexpr std::size_t sampleSize = 256;

} // namespace

Satisfaction::Satisfaction(std::shared_ptr<const Verdicts> verdicts, Seed seed)
    : m_verdicts(std::move(verdicts)) {
    const Town& town = m_verdicts->town();
    const Holdings& start = town.startingHoldings();
    std::vector<BasketId> all = start.kids;
    all.insert(all.end(), start.houses.begin(), start.houses.end());
    if (!isExact()) {
        Random(seed, Stream::SatisfactionSample).shuffle<BasketId>(all);
        all.resize(sampleSize);
    }

    std::vector<std::uint32_t> copies(town.baskets().size());
    for (const BasketId basket : all) {
        ++copies[basket];
    }
    for (BasketId basket = 0; basket < copies.size(); ++basket) {
        if (copies[basket] > 0) {
            m_census.push_back({basket, copies[basket]});
        }
    }
    m_counted = all.size();
    m_betterCounts.assign(town.preferences().size() * copies.size(), notYetCounted);
}

double Satisfaction::of(PreferenceId preference, BasketId held) const {
    std::int32_t& better =
        m_betterCounts.at(preference * m_verdicts->town().baskets().size() + held);
    if (better == notYetCounted) {
        better = m_verdicts->withJudge([&](auto judge) {
            std::uint32_t count = 0;
            for (const Copies& other : m_census) {
                count += isBetter(judge(preference, other.basket, held)) ? other.count : 0;
            }
            return static_cast<std::int32_t>(count);
        });
    }
    return 1 - better / static_cast<double>(m_counted);
}

double Satisfaction::mean(const Holdings& holdings) const {
    const std::vector<PreferenceId>& preferences = m_verdicts->town().kidPreferences();
    double sum = 0;
    for (std::size_t kid = 0; kid < preferences.size(); ++kid) {
        sum += of(preferences[kid], holdings.kids[kid]);
    }
    return preferences.empty() ? 1 : sum / static_cast<double>(preferences.size());
}

std::vector<std::optional<double>> Satisfaction::meanByPreference(const Holdings& holdings) const {
    const Town& town = m_verdicts->town();
    std::vector<double> sums(town.preferences().size());
    std::vector<double> kids(sums.size());
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        const PreferenceId preference = town.kidPreferences()[kid];
        sums[preference] += of(preference, holdings.kids[kid]);
        ++kids[preference];
    }
    std::vector<std::optional<double>> means(sums.size());
    for (std::size_t preference = 0; preference < means.size(); ++preference) {
        if (kids[preference] > 0) {
            means[preference] = sums[preference] / kids[preference];
        }
    }
    return means;
}

} // namespace playbench
