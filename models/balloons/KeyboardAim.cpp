#include "models/balloons/KeyboardAim.h"

#include <algorithm>
#include <array>

namespace playbench {

void KeyboardAim::hold(Direction direction, std::chrono::milliseconds now) {
    move(direction, stride);
    m_glidingFrom[direction] = now + glideDelay;
}

void KeyboardAim::glide(std::chrono::milliseconds now) {
    for (auto& [direction, from] : m_glidingFrom) {
        if (now > from) {
            move(direction, pixelsPerSecond * std::chrono::duration<double>(now - from).count());
            from = now;
        }
    }
}

void KeyboardAim::move(Direction direction, double distance) {
    constexpr std::array<QPointF, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const QPointF moved =
        m_position + directions.at(static_cast<std::size_t>(direction)) * distance;
    m_position = {std::clamp<double>(moved.x(), 0, balloons::worldWidth),
                  std::clamp<double>(moved.y(), 0, balloons::worldHeight)};
}

} // namespace playbench
