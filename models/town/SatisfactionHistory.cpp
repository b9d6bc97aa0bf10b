#include "models/town/SatisfactionHistory.h"

namespace playbench {

SatisfactionHistory::SatisfactionHistory(Means start) : m_start(std::move(start)) {
    add(0, m_start);
}

void SatisfactionHistory::add(double round, Means means) {
    for (std::size_t preference = 0; preference < means.size(); ++preference) {
        if (means[preference]) {
            *means[preference] -= *m_start[preference];
        }
    }
    m_points.push_back({round, std::move(means)});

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

} // namespace playbench
