#include "models/engine/code/stages/BalloonCalls.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QObject>

namespace playbench {
namespace {

BalloonPlay callBalloons(const QString& method, const QStringList& arguments, StageSession& session,
                         const JobControl& control,
                         std::chrono::seconds timeout = StageSession::callTimeout) {
    const JavaReply reply =
        session.call("balloons.checks.BalloonsStage", method, arguments, control, timeout);
    BalloonPlay play;
    for (const QJsonValue frame : reply.progress["frames"].toArray()) {
        play.frames.emplace_back(frame);
    }
    if (!reply.returned() || !reply.stub.isEmpty()) {
        const QString function = printable(reply.progress["function"].toString("getInitialState"));
        play.failure = session.compare({function + "()", QObject::tr("returns")}, reply,
                                       {"Balloons", function});
        play.failure->isWrong = true;
    } else if (reply.value.isObject()) {
        const auto text = [&](const char* key) { return printable(reply.value[key].toString()); };
        play.failure = session.withMethodLocation(
            {"Balloons", text("function")}, {.call = text("function") + ": " + text("subject"),
                                             .expected = text("expected"),
                                             .reason = text("story"),
                                             .actual = text("actual"),
                                             .isWrong = true});
        if (const QJsonArray centre = reply.value["balloon"].toArray(); !centre.isEmpty()) {
            play.balloonAtFault.emplace(centre.at(0).toDouble(), centre.at(1).toDouble());
        }
    }
    return play;
}

} // namespace

PackedFrame::PackedFrame(const QJsonValue& json)
    : bytes(qCompress(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact), 1)) {
    QJsonObject light = json.toObject();
    light.remove("shapes");
    const BalloonFrame frame(light);
    std::tie(tick, score, mouse) = std::tie(frame.tick, frame.score, frame.mouse);
    bytes.squeeze();
}

BalloonFrame PackedFrame::unpacked() const {
    return BalloonFrame(QJsonDocument::fromJson(qUncompress(bytes)).object());
}

BalloonPlay startBalloons(StageSession& session, const JobControl& control) {
    return callBalloons("start", {}, session, control);
}

BalloonPlay playBalloons(const QStringList& moves, StageSession& session,
                         const JobControl& control) {
    return callBalloons("play", {moves.join('\n')}, session, control);
}

BalloonPlay replayBalloonCheck(const QString& item, StageSession& session,
                               const JobControl& control) {
    constexpr std::chrono::seconds checkTimeout{8};
    return callBalloons("replay", {item}, session, control, checkTimeout);
}

} // namespace playbench
