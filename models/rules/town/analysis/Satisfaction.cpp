#include "rules/town/analysis/Satisfaction.h"

#include <numeric>

namespace playbench {
namespace {

constexpr std::size_t sampledBaskets = 256;
constexpr std::size_t sampledKidsPerPreference = 1000;

} // namespace

Satisfaction::Satisfaction(std::shared_ptr<const Verdicts> verdicts, Seed seed)
    : m_verdicts(std::move(verdicts)) {
    const Town& town = m_verdicts->town();
    const Holdings& start = town.startingHoldings();
    std::vector<BasketId> all = start.kids;
    all.insert(all.end(), start.houses.begin(), start.houses.end());
    if (!isExact()) {
        Random(seed, Stream::SatisfactionSample).shuffle<BasketId>(all);
        all.resize(sampledBaskets);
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
    m_ranks = std::vector<std::atomic<std::uint32_t>>(town.preferenceIdLimit() * copies.size());
    chooseKids(seed);
}

void Satisfaction::chooseKids(Seed seed) {
    const Town& town = m_verdicts->town();
    std::vector<std::uint32_t> kids(town.kidCount());
    std::iota(kids.begin(), kids.end(), 0U);
    if (isExact()) {
        m_askedKids = std::move(kids);
        return;
    }
    Random(seed, Stream::SatisfactionKids).shuffle<std::uint32_t>(kids);
    std::vector<std::size_t> chosen(town.preferences().size());
    std::ranges::copy_if(kids, std::back_inserter(m_askedKids), [&](std::uint32_t kid) {
        return ++chosen[town.kidPreferences()[kid]] <= sampledKidsPerPreference;
    });
}

double Satisfaction::of(PreferenceId preference, BasketId held) const {
    auto& known = m_ranks.at(preference * m_verdicts->town().baskets().size() + held);
    std::uint32_t rank = known.load(std::memory_order_relaxed);
    if (rank == 0) {
        rank = m_verdicts->withJudge([&](auto judge) {
            std::uint32_t count = 1;
            for (const Copies& other : m_census) {
                count += isBetter(judge(preference, other.basket, held)) ? other.count : 0;
            }
            return count;
        });
        known.store(rank, std::memory_order_relaxed);
    }
    return 1 - (rank - 1) / static_cast<double>(m_counted);
}

double Satisfaction::mean(const Holdings& holdings) const {
    const Town& town = m_verdicts->town();
    const auto means = meanByPreference(holdings);
    double sum = 0;
    for (std::size_t preference = 0; preference < means.size(); ++preference) {
        sum += means[preference].value_or(0) * static_cast<double>(town.kidsWith(preference));
    }
    return town.kidCount() == 0 ? 1 : sum / static_cast<double>(town.kidCount());
}

std::vector<std::optional<double>> Satisfaction::meanByPreference(const Holdings& holdings) const {
    const Town& town = m_verdicts->town();
    std::vector<double> sums(town.preferences().size());
    std::vector<double> kids(sums.size());
    for (const std::uint32_t kid : m_askedKids) {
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
