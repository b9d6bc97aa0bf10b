#pragma once

#include "rules/balloons/World.h"

#include <QPointF>

#include <chrono>
#include <map>

namespace playbench {

/// The cross-hair for playing by keyboard. A key press moves it by `stride`, and a held key moves
/// it smoothly, whatever the keyboard's repeat rate. Times are the game's played time.
class KeyboardAim {
public:
    enum class Direction { Left, Right, Up, Down };

    static constexpr double stride = 20; ///< narrower than a balloon, so that each is within reach
    static constexpr double pixelsPerSecond = 500;
    static constexpr std::chrono::milliseconds glideDelay{120};

    QPointF position() const { return m_position; }

    /// Handles a key press: moves one stride, and treats the key as held until release().
    void hold(Direction direction, std::chrono::milliseconds now);
    void release(Direction direction) { m_glidingFrom.erase(direction); }
    void releaseAll() { m_glidingFrom.clear(); }

    /// Moves the cross-hair for the time that each held key has been down since the last call.
    void glide(std::chrono::milliseconds now);

private:
    void move(Direction direction, double distance);

    QPointF m_position{balloons::worldWidth / 2.0, balloons::worldHeight / 2.0};
    std::map<Direction, std::chrono::milliseconds> m_glidingFrom;
};

} // namespace playbench
