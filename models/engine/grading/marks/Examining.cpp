#include "models/engine/grading/marks/Examining.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/Places.h"
#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/process/Tools.h"

#include <QJsonDocument>

namespace playbench {

Assessment cachedAssessment(const QByteArrayList& key, const std::function<Assessment()>& examine) {
    const QString name = "marks-" + contentKey(QByteArrayList(key) << toolStamp(ownProgram()));
    if (const auto kept = cachedValue(name)) {
        return Assessment::fromJson(QJsonDocument::fromJson(*kept).object());
    }
    Assessment assessment = examine();
    if (!assessment.dependsOnTiming) {
        cacheValue(name, QJsonDocument(assessment.toJson()).toJson());
    }
    return assessment;
}

QString firstLineOf(const JavaBuild& build, const QString& method) {
    for (const ClassFile::Member& member :
         ClassFile(build.studentClasses[build.className]).methods) {
        if (member.name == method && !member.place.isEmpty()) {
            return member.place;
        }
    }
    return {};
}

void pointToMethod(Outcome& outcome, const JavaBuild& build, const QString& method) {
    const QString place = firstLineOf(build, method);
    if (outcome.cause == Outcome::Cause::WrongResult && outcome.place.isEmpty() &&
        !place.isEmpty()) {
        const ClassFile::Member member{.name = method, .descriptor = {}, .place = place};
        outcome.detail =
            (outcome.detail + QObject::tr("\nsee:      %1").arg(member.placeText())).trimmed();
        outcome.place = place;
        outcome.lastLine = build.lastLineOfMethodAt(place);
    }
}

Exercise::Part singleClassPart(RequiredClass required, const QStringList& checks,
                               const BuildExaminer& examine, const SettingsKey& settingsKey) {
    const auto compileAndExamine = [=](const std::vector<Selection>& selections,
                                       JavaCompiler& compiler, const GradingSettings& settings,
                                       const JobControl& control) {
        const Selection& selection = selections.front();
        Assessment assessment;
        if (!selection.target) {
            assessment.setAll(checks, selection.obstacle);
            return assessment;
        }
        const JavaBuild build = compiler.compile(*selection.target, settings.confinement, control);
        if (build.refusal) {
            assessment.setAll(checks, refusalOutcome(build));
            assessment.javaNeeded = build.javaNeeded();
            return assessment;
        }
        assessment = cachedAssessment({settingsKey ? settingsKey(settings) : "", build.identity},
                                      [&] { return examine(build, settings, control); });
        accountForFaults(assessment, build);
        assessment.javaNeeded = build.javaNeeded();
        assessment.remarks << layoutRemarks(*selection.target);
        return assessment;
    };
    return {{std::move(required)}, checks, compileAndExamine};
}

} // namespace playbench
