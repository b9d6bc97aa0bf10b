#include "models/town/SatisfactionHistory.h"

#include <algorithm>
#include <span>

namespace playbench {

std::optional<std::uint64_t> SatisfactionHistory::noHappierSince(std::uint64_t now) const {
    constexpr std::uint64_t shortestWait = 20;
    constexpr double rounding = 1e-11;
    const std::span past(m_points.begin(),
                         std::ranges::upper_bound(m_points, now, {}, &Point::round));
    std::optional<std::uint64_t> since;
    double later = 0; // each later point, times the rounds that it stands for
    for (std::size_t i = past.size() - 1; i-- > 0;) {
        later += past[i + 1].mean * static_cast<double>(past[i + 1].round - past[i].round);
        if (past[i].mean + rounding >=
            later / static_cast<double>(past.back().round - past[i].round)) {
            since = past[i].round;
        }
    }
    return since && past.back().round >= 3 * *since + shortestWait ? since : std::nullopt;
}

} // namespace playbench
