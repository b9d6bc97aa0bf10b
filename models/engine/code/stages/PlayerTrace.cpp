#include "models/engine/code/stages/PlayerTrace.h"

#include "models/engine/code/StageSession.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/nim/analyse/Advice.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

namespace playbench {
namespace {

/// Returns the course's classes, with PureStack changed to report each call to PlayerTrace.java.
JavaKit tracedKit() {
    JavaKit kit = kitFor(towerRules);
    for (const QByteArray method : {"push", "pop", "peek", "isEmpty"}) {
        const bool isPush = method == "push";
        const QByteArray header = ' ' + method + (isPush ? "(E element) {" : "() {");
        kit["PureStack.java"].replace(header, header + "playbench.PlayerTrace.note(this, \"" +
                                                  method + "\", " + (isPush ? "element" : "null") +
                                                  ");");
    }
    return kit;
}

/// Parses one traced call. The kit's stack is correct, so the answer is computed from its earlier
/// contents.
PlayerTrace::Step traceStep(const QJsonValue& json) {
    const QString name = "stack" + QString::number(json["stack"].toInt() + 1);
    PureStack<std::string> stack;
    for (const QJsonValue element : json["before"].toArray()) {
        stack.push(printable(element.toString()).toStdString());
    }
    const QString method = json["method"].toString();
    const QString element = printable(json["element"].toString());
    CheckedCall call{QString("%1.%2(%3)").arg(name, method, method == "push" ? element : ""), {}};
    if (method == "push") {
        stack.push(element.toStdString());
    } else if (method == "isEmpty") {
        call.expected = stack.isEmpty() ? "true" : "false";
    } else {
        call.expected = stack.isEmpty() ? "throws NoSuchElementException"
                                        : qString(method == "pop" ? stack.pop() : stack.peek());
    }
    call.place = printable(json["line"].toString());
    call.printed = printable(json["printed"].toString());
    return {call, name, stack};
}

} // namespace

PlayerTrace tracePlayer(const PlayerSpec& player, const PlayerOptions& rules, const Position& tower,
                        const JobControl& control) {
    const JavaBuild build = prepareJava(player, tracedKit(), rules, control);
    build.requireAllCompiled();
    StageSession session({build}, control);
    const QString piles = qString(tower.toString());
    JavaReply reply =
        session.call("playbench.PlayerTrace", "move", {build.className, piles}, control);

    PlayerTrace trace{{}, readOwnWork(player.path, *towerNimExercise()).sources()};
    for (const QJsonValue step : reply.progress.toArray()) {
        trace.steps.push_back(traceStep(step));
    }
    const QString illegal = printable(reply.value.toString());
    const auto takeText = [](int take) { return QObject::tr("takes %1").arg(take); };
    reply.value =
        illegal.isEmpty() ? takeText(reply.value.toInt()) : QObject::tr("an illegal move");
    CheckedCall move = session.compare({"getMove(" + qString(abridged(tower.view())) + ')',
                                        takeText(tower.bestTake()), reasonText(tower)},
                                       reply, {build.className.section('.', -1), "getMove"});
    move.detail = illegal.isEmpty() ? move.detail : illegal + '.';
    PlayerTrace::Step last = trace.steps.empty() ? PlayerTrace::Step() : trace.steps.back();
    last.call = move;
    trace.steps.push_back(last);
    return trace;
}

} // namespace playbench
