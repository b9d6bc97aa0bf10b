#pragma once

#include "rules/balloons/World.h"

#include <QPointF>

#include <chrono>
#include <map>

namespace playbench {

/// The cross-hair of a player at the keyboard. A tap moves it one stride, and a key that is held
/// makes it glide, whatever the keyboard's own rate of repeating. Times are a game's played time.
class KeyboardAim {
public:
    enum class Way { Left, Right, Up, Down };

    static constexpr double stride = 20; ///< narrower than a balloon, so that each is within reach
    static constexpr double pixelsPerSecond = 500;
    static constexpr std::chrono::milliseconds glideDelay{120};

    QPointF position() const { return m_position; }

    void hold(Way way, std::chrono::milliseconds now);
    void release(Way way) { m_glidingFrom.erase(way); }
    void releaseAll() { m_glidingFrom.clear(); }
    void glide(std::chrono::milliseconds now);

private:
    void move(Way way, double distance);

    QPointF m_position{balloons::worldWidth / 2.0, balloons::worldHeight / 2.0};
    std::map<Way, std::chrono::milliseconds> m_glidingFrom;
};

} // namespace playbench
