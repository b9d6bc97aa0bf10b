#pragma once

#include "models/code/StageCode.h"
#include "models/engine/code/stages/BalloonCalls.h"
#include "models/support/GameClock.h"

#include <QTimer>

#include <deque>

namespace playbench {

/// The student's own game, at 30 ticks a second. Every frame is kept, so going back runs no code.
class BalloonsOnCode : public QObject {
    Q_OBJECT

public:
    /// The last use of the mouse, for a moment after it.
    struct Click {
        QPointF point;
        int scored;
    };

    BalloonsOnCode(StageCode* code, GameClock clock);

    /// Nothing until the code has drawn one.
    const std::optional<BalloonFrame>& frame() const { return m_frame; }
    const QMap<QString, QByteArray>& pictureFiles() const { return m_pictureFiles; }
    int frameCount() const { return static_cast<int>(m_frames.size()); }
    int position() const { return m_position; }
    bool isRunning() const { return m_timer.isActive(); }

    /// Whether the present frame is the last, and the game can go on from it.
    bool isLive() const;

    /// The item whose check is being played; empty in a game of the student's own.
    const QString& check() const { return m_check; }

    /// What went wrong, or else the call that made the present frame. Nothing while a game runs.
    std::optional<CheckedCall> call() const;
    std::optional<Click> click() const;

    /// Only in the last frame.
    std::optional<QPointF> balloonAtFault() const;

    /// Goes back to the student's menu. After a save, this happens by itself.
    void restart();

    /// Plays the last seconds before that item's check fails; and again after each save.
    void showCheck(const QString& item);

    void setRunning(bool running);
    void goTo(int position);

    /// One frame back, or forward. Past the last frame, that is one more tick.
    void step(int frames);

    /// `kinds` are names of MouseEventKind, with commas between. Only a live game is told. A click
    /// in a game that has not begun also starts the clock.
    void useMouse(const QString& kinds, QPoint point);

    /// Brings the game up to the clock.
    void advance();

signals:
    void changed();

private:
    void begin();
    void send();
    void add(const BalloonPlay& play);
    bool isAtEnd() const { return m_position >= frameCount() - 1; }

    StageCode* m_code;
    GameClock m_clock;
    QTimer m_timer;
    std::chrono::milliseconds m_startedAt{0};
    std::int64_t m_ticksPlayed = 0; // since then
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
