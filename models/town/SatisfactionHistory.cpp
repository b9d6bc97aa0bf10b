#include "models/town/SatisfactionHistory.h"

#include <cmath>

namespace playbench {

SatisfactionHistory::SatisfactionHistory(Means start) : m_start(std::move(start)) {
    add(0, m_start, 0);
}

void SatisfactionHistory::add(double round, Means means, std::uint64_t swaps) {
    for (std::size_t preference = 0; preference < means.size(); ++preference) {
        if (means[preference]) {
            *means[preference] -= *m_start[preference];
        }
    }
    m_points.push_back({round, std::move(means), swaps});

    // Points closer together than a plot could show are dropped; the first and last stay.
    constexpr std::size_t mostPoints = 800;
    if (m_points.size() > mostPoints) {
        const double gap = 2 * round / mostPoints;
        std::vector<Point> kept{m_points.front()};
        for (std::size_t i = 1; i < m_points.size(); ++i) {
            if (m_points[i].round - kept.back().round >= gap || i + 1 == m_points.size()) {
                kept.push_back(std::move(m_points[i]));
            }
        }
        m_points = std::move(kept);
    }
}

std::vector<std::pair<double, double>> SatisfactionHistory::swapRates() const {
    std::vector<std::pair<double, double>> rates;
    const Point* before = &m_points.front();
    for (const Point& point : m_points) {
        if (point.round > 0 && point.round == std::floor(point.round)) {
            rates.emplace_back(point.round, static_cast<double>(point.swaps - before->swaps) /
                                                (point.round - before->round));
            before = &point;
        }
    }
    return rates;
}

} // namespace playbench
