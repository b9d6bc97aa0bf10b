#pragma once

#include "models/engine/code/stages/BalloonFrame.h"
#include "models/engine/code/StageSession.h"

/// A student's Balloons, played. Each call throws StartError and Stopped.
namespace playbench {

/// A frame, compressed, so that a long game takes little memory.
struct PackedFrame {
    explicit PackedFrame(const QJsonValue& json);

    BalloonFrame unpacked() const;

    /// These are as in the frame.
    int tick = 0;
    std::optional<int> score;
    std::optional<QPointF> mouse;

    QByteArray bytes;
};

struct BalloonPlay {
    std::vector<PackedFrame> frames;

    /// What went wrong after the last frame. The game cannot go on from there.
    std::optional<CheckedCall> failure;
    std::optional<QPointF> balloonAtFault;
};

BalloonPlay startBalloons(StageSession& session, const JobControl& control);

/// Each move is "step", or the kinds of some mouse events and their point: "LEFT_CLICK 30 40".
BalloonPlay playBalloons(const QStringList& moves, StageSession& session,
                         const JobControl& control);

/// Plays one of the exercise's checks, which goes by its item's name.
BalloonPlay replayBalloonCheck(const QString& item, StageSession& session,
                               const JobControl& control);

} // namespace playbench
