#pragma once

#include "models/support/GameClock.h"
#include "rules/balloons/World.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

namespace playbench {

/// Runs the balloon world by the clock. The timer only says when to look at the clock, so a game
/// lasts 20 seconds however many frames are dropped.
class BalloonModel : public QObject {
    Q_OBJECT

public:
    explicit BalloonModel(Seed seed, GameClock clock = steadyClock);

    const balloons::World& world() const { return m_world; }
    bool isPaused() const { return m_paused; }
    bool isRunning() const { return !inMainMenu(m_world) && !m_paused; }

    /// How long this game has run, pauses apart.
    std::chrono::milliseconds played() const { return m_played; }

    /// Whether a game is running, and in its last five seconds.
    bool isNearlyOver() const { return isRunning() && secondsLeft(m_world) <= 5; }

    /// How far, in world pixels, the balloons have risen since the last tick.
    double riseSinceTick() const;

    /// Whether the last game beat all before it.
    bool isNewRecord() const { return m_newRecord; }

public slots:
    /// A press at a point of the picture as it was last drawn. It also ends a pause.
    void press(QPointF point);

    /// Starts a game from the menu; pauses or resumes one that is under way.
    void startOrPause();
    void setPaused(bool paused);

    /// The score to beat, from earlier runs and other windows.
    void setHighScore(int score);

    /// Brings the world up to the clock.
    void advance();

signals:
    void changed();
    void popped(const playbench::balloons::Balloon& balloon);
    void finished();

private:
    void begin();
    bool isTimeUp() const;

    GameClock m_clock;
    balloons::World m_world;
    std::chrono::milliseconds m_played{0};
    std::chrono::milliseconds m_lastLook{0};
    std::optional<std::chrono::milliseconds> m_endedAt;
    bool m_newRecord = false;
    bool m_paused = false;
    QTimer m_frames;
};

} // namespace playbench
