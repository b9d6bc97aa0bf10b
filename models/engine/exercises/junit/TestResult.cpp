#include "models/engine/exercises/junit/TestResult.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QMap>

namespace playbench {
namespace {

TestResult::Ending endingNamed(const QString& name) {
    using enum TestResult::Ending;
    static const QMap<QString, TestResult::Ending> endings{{"passed", Passed},
                                                           {"skipped", Skipped},
                                                           {"failed", Failed},
                                                           {"missing_member", MissingMember},
                                                           {"unwritten", Unwritten},
                                                           {"start_failure", StartFailure},
                                                           {"timeout", Timeout},
                                                           {"memory_limit", MemoryLimit},
                                                           {"thread_limit", ThreadLimit},
                                                           {"disk_limit", DiskLimit}};
    return endings.value(name, JUnitBroke);
}

TestResult::Ending endingOfReply(const JavaReply& reply) {
    if (reply.ending == JavaReply::Ending::Late) {
        return TestResult::Ending::Late;
    }
    if (reply.ending == JavaReply::Ending::Exited) {
        return TestResult::Ending::Exited;
    }
    return reply.endedJava() ? TestResult::Ending::Crashed : TestResult::Ending::JUnitBroke;
}

QString shownText(const QJsonValue& value) {
    return printable(value.toString());
}

QStringList stageCaseIn(const QJsonValue& progress) {
    return shownText(progress).split('\n', Qt::SkipEmptyParts);
}

} // namespace

TestResult::TestResult(const JavaReply& reply)
    : ending(endingOfReply(reply)), message(reply.message), line(reply.place),
      printed(reply.printed), stageCase(stageCaseIn(reply.progress)) {}

TestResult::TestResult(const QJsonObject& event)
    : ending(endingNamed(event["event"].toString())), message(shownText(event["message"])),
      caseName(shownText(event["case"]).simplified()), line(shownText(event["line"])),
      stub(event["stub"].toString()), missingClass(event["missing_class"].toString()),
      missingFile(shownText(event["missing_file"])), timeout(event["timeout_ms"].toInteger()),
      printed(shownText(event["printed"])), stageCase(stageCaseIn(event["progress"])) {
    for (const QJsonValue mismatch : event["mismatches"].toArray()) {
        mismatches.append({shownText(mismatch["message"]), shownText(mismatch["expected"]),
                           shownText(mismatch["actual"]), shownText(mismatch["note"])});
    }
    for (const QJsonValue frame : event["frames"].toArray()) {
        frames.append({frame["class"].toString(), frame["place"].toString()});
    }
}

} // namespace playbench
