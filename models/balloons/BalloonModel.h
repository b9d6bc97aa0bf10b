#pragma once

#include "models/support/GameClock.h"
#include "rules/balloons/World.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

namespace playbench {

/// Runs a game of Balloons in real time. The timer only triggers a reading of the clock, so a game
/// lasts 20 seconds however many frames are dropped.
class BalloonModel : public QObject {
    Q_OBJECT

public:
    explicit BalloonModel(Seed seed, GameClock clock = steadyClock);

    const balloons::World& world() const { return m_world; }
    bool isPaused() const { return m_paused; }
    bool isRunning() const { return !inMainMenu(m_world) && !m_paused; }

    /// Returns how long this game has run, not counting pauses.
    std::chrono::milliseconds played() const { return m_played; }

    /// Returns whether a game is running and in its last five seconds.
    bool isNearlyOver() const { return isRunning() && secondsLeft(m_world) <= 5; }

    /// Returns how far, in world pixels, the balloons have risen since the last tick.
    double riseSinceTick() const;

    /// Returns whether the last game beat the high score.
    bool isNewRecord() const { return m_newRecord; }

public slots:
    /// Handles a click at a point of the last drawn frame: starts a game, ends a pause or pops a
    /// balloon.
    void press(QPointF point);

    /// Starts a game from the menu; pauses or resumes one that is under way.
    void startOrPause();
    void setPaused(bool paused);

    /// Sets the score to beat, which comes from earlier runs and other windows.
    void setHighScore(int score);

    /// Steps the world once for each tick that is due by the clock.
    void advance();

signals:
    void changed();
    void popped(const playbench::balloons::Balloon& balloon);
    void finished();

private:
    /// Starts a new game from the menu.
    void begin();
    bool isTimeUp() const;

    GameClock m_clock;
    balloons::World m_world;
    std::chrono::milliseconds m_played{0};
    std::chrono::milliseconds m_lastClockReading{0};
    std::optional<std::chrono::milliseconds> m_endedAt;
    bool m_newRecord = false;
    bool m_paused = false;
    QTimer m_frames;
};

} // namespace playbench
