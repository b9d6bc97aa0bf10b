#pragma once

#include "rules/balloons/World.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <chrono>
#include <functional>

namespace playbench {

/// Runs the balloon world by the clock. The timer only says when to look at the clock, so a game
/// lasts 20 seconds however many frames are dropped.
class BalloonModel : public QObject {
    Q_OBJECT

public:
    /// Time since any fixed moment. Tests pass one of their own.
    using Clock = std::function<std::chrono::milliseconds()>;
    static std::chrono::milliseconds steadyClock();

    explicit BalloonModel(Seed seed, Clock clock = steadyClock, QObject* parent = nullptr);

    const balloons::World& world() const { return m_world; }
    bool isPaused() const { return m_paused; }

    /// How far, in world pixels, the balloons have risen since the last tick.
    double riseSinceTick() const;

    /// Whether the last game beat all before it.
    bool isNewRecord() const { return m_world.lastScore.value_or(0) > m_scoreToBeat; }

public slots:
    /// A press at a point of the picture as it was last drawn. It also ends a pause.
    void press(QPointF point);

    /// Starts a game from the menu; pauses or resumes one that is under way.
    void startOrPause();
    void setPaused(bool paused);

    /// Brings the world up to the clock.
    void advance();

signals:
    void changed();
    void popped(const playbench::balloons::Balloon& balloon);

private:
    void begin();

    Clock m_clock;
    balloons::World m_world;
    std::chrono::milliseconds m_played{0};
    std::chrono::milliseconds m_lastLook{0};
    std::optional<std::chrono::milliseconds> m_endedAt;
    int m_scoreToBeat = 0;
    bool m_paused = false;
    QTimer m_frames;
};

} // namespace playbench
