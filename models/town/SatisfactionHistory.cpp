#include "models/town/SatisfactionHistory.h"

#include <algorithm>
#include <cmath>

namespace playbench {

SatisfactionHistory::SatisfactionHistory(Means start) : m_start(std::move(start)) {
    add(0, m_start, 0);
}

bool SatisfactionHistory::isDue(double round) const {
    return m_kept == 0 || (round == std::floor(round) && round > 1.02 * kept().back().round);
}

void SatisfactionHistory::add(double round, Means means, std::uint64_t swaps) {
    for (std::size_t preference = 0; preference < means.size(); ++preference) {
        if (means[preference]) {
            *means[preference] -= *m_start[preference];
        }
    }
    const bool due = isDue(round);
    m_points.resize(m_kept);
    m_points.push_back({round, std::move(means), swaps});
    m_kept += due ? 1 : 0;
}

std::vector<std::pair<double, double>> SatisfactionHistory::swapRates() const {
    std::vector<std::pair<double, double>> rates;
    for (std::size_t i = 1; i < m_kept; ++i) {
        const Point& before = m_points[i - 1];
        rates.emplace_back(m_points[i].round,
                           static_cast<double>(m_points[i].swaps - before.swaps) /
                               (m_points[i].round - before.round));
    }
    return rates;
}

std::optional<std::uint64_t> SatisfactionHistory::noHappierSince(const Town& town,
                                                                 std::uint64_t now) const {
    constexpr double shortestWait = 20;
    constexpr double rounding = 1e-9;
    const auto totalAt = [&](const Point& point) {
        double total = 0;
        for (std::size_t id = 0; id < point.change.size(); ++id) {
            total += point.change[id].value_or(0) * static_cast<double>(town.kidsWith(id));
        }
        return total;
    };
    const auto end = std::ranges::upper_bound(kept(), static_cast<double>(now), {}, &Point::round);
    const std::span past(kept().begin(), end);
    std::optional<double> since;
    double later = 0; // each later point, times the rounds that it stands for
    for (std::size_t i = past.size() - 1; i-- > 0;) {
        later += totalAt(past[i + 1]) * (past[i + 1].round - past[i].round);
        if (totalAt(past[i]) + rounding >= later / (past.back().round - past[i].round)) {
            since = past[i].round;
        }
    }
    return since && past.back().round >= 3 * *since + shortestWait
               ? std::optional(static_cast<std::uint64_t>(*since))
               : std::nullopt;
}

} // namespace playbench
