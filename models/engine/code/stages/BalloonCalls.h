#pragma once

#include "models/engine/code/StageSession.h"
#include "models/engine/code/stages/BalloonFrame.h"

/// Functions that run a student's Balloons game. Each throws StartError and Stopped.
namespace playbench {

/// A compressed BalloonFrame, so that a long game takes little memory.
struct PackedFrame {
    explicit PackedFrame(const QJsonValue& json);

    BalloonFrame unpacked() const;

    /// These three fields are copied from the frame, so they can be read without unpacking it.
    int tick = 0;
    std::optional<int> score;
    std::optional<QPointF> mouse;

    QByteArray bytes;
};

/// The frames that one call to a student's Balloons game produced, and any failure.
struct BalloonPlay {
    std::vector<PackedFrame> frames;

    /// The call that failed after the last frame, if any. The game cannot continue after a failure.
    std::optional<CheckedCall> failure;
    /// The centre of the balloon that the failure is about, if any.
    std::optional<QPointF> balloonAtFault;
};

/// Starts a new game in the student's code, and returns its first frame.
BalloonPlay startBalloons(StageSession& session, const JobControl& control);

/// Plays `moves` in the running game. Each move is "step", or mouse event kinds followed by a
/// point, such as "LEFT_CLICK 30 40".
BalloonPlay playBalloons(const QStringList& moves, StageSession& session,
                         const JobControl& control);

/// Replays the exercise's check named `item`, and returns its frames.
BalloonPlay replayBalloonCheck(const QString& item, StageSession& session,
                               const JobControl& control);

} // namespace playbench
