#pragma once

#include "models/code/StageCode.h"
#include "models/engine/code/stages/BalloonCalls.h"
#include "models/support/GameClock.h"

#include <QTimer>

#include <deque>

namespace playbench {

/// Runs the student's own Balloons game at 30 ticks a second. Frames are recorded, so going back
/// runs no code.
class BalloonsOnStudentCode : public QObject {
    Q_OBJECT

public:
    /// The position of a recent mouse event, and the change in score that it caused.
    struct Click {
        QPointF point;
        int scored;
    };

    BalloonsOnStudentCode(StageCode* code, GameClock clock);

    /// Returns the current frame, or nullopt until the student's code has drawn one.
    const std::optional<BalloonFrame>& frame() const { return m_frame; }
    const QMap<QString, QByteArray>& pictureFiles() const { return m_pictureFiles; }
    int frameCount() const { return static_cast<int>(m_frames.size()); }
    /// Returns the index of the frame being shown.
    int position() const { return m_position; }
    bool isRunning() const { return m_timer.isActive(); }

    /// Returns whether the current frame is the last one and the game can continue from it.
    bool isLive() const;

    /// Returns the name of the check being replayed, or an empty string during free play.
    const QString& check() const { return m_check; }

    /// Returns the call that failed, or else the call that made the current frame. Returns nullopt
    /// while the game runs without a failure.
    std::optional<CheckedCall> call() const;

    /// Returns the latest mouse event within 12 ticks before the current frame, or nullopt.
    std::optional<Click> click() const;

    /// Returns the centre of the balloon that a failure is about. It is nullopt except in the last
    /// frame.
    std::optional<QPointF> balloonAtFault() const;

    /// Restarts the student's game at its menu. Saving a source file also does this.
    void restart();

    /// Replays the last seconds before the named check fails, and again each time the student
    /// saves.
    void showCheck(const QString& item);

    void setRunning(bool running);
    void goTo(int position);

    /// Pauses, and moves by `frames` frames. Stepping past the last frame runs one more tick.
    void step(int frames);

    /// Sends mouse events to a live game. `kinds` holds MouseEventKind names, separated by commas.
    /// A click in a game that has not begun also starts the clock.
    void useMouse(const QString& kinds, QPoint point);

    /// Plays the ticks that are due by the clock.
    void advance();

signals:
    void changed();

private:
    /// Starts a new game in the student's code, or the replay of check() if there is one.
    void begin();

    /// Runs the queued ticks and mouse events on the student's code, in the background.
    void send();
    /// Appends the frames that the student's code drew, and notes any failure.
    void add(const BalloonPlay& play);
    bool isAtEnd() const { return m_position >= frameCount() - 1; }

    StageCode* m_code;
    GameClock m_clock;
    QTimer m_timer;
    std::chrono::milliseconds m_startedAt{0};
    std::int64_t m_ticksPlayed = 0; // since m_startedAt
    QString m_check;
    QStringList m_moves; // not sent yet
    bool m_hasGame = false;
    std::deque<PackedFrame> m_frames;
    qsizetype m_bytes = 0;
    int m_position = 0;
    std::optional<BalloonFrame> m_frame;
    std::optional<CheckedCall> m_failure;
    std::optional<QPointF> m_balloonAtFault;
    QMap<QString, QByteArray> m_pictureFiles;
};

} // namespace playbench
