#include "models/engine/exercises/functional/FunctionalAssignment.h"

#include "models/engine/exercises/junit/WorkFiles.h"
#include "models/engine/grading/marks/Decisions.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/java/JavaSession.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

namespace playbench {
namespace {

constexpr std::chrono::seconds timeForOwnTests{4};

/// Adds what Breaches.java found. Nested statements and missing comments are only remarks.
void addFindings(Assessment& assessment, const QJsonValue& found) {
    QMap<QString, QStringList> lines;
    for (const QJsonValue json : found.toArray()) {
        if (const Breach breach = Breach::fromJson(json);
            breach.rule == "nested" || breach.rule == "comment") {
            lines[breach.rule] << QString("%1 (%2:%3)")
                                      .arg(breach.what, breach.file, QString::number(breach.line));
        } else {
            assessment.breaches << breach;
        }
    }
    if (lines.contains("nested")) {
        assessment.remarks.append(
            {.summary = QObject::tr("A statement is inside another of its kind: %1.")
                            .arg(shortList(lines["nested"])),
             .hint = QObject::tr("Move the inner one into a function of its own.")});
    }
    if (lines.contains("comment")) {
        assessment.remarks.append(
            {.summary = QObject::tr("These functions have no comment above them: %1.")
                            .arg(shortList(lines["comment"])),
             .hint = QObject::tr("The Design Recipe asks for a purpose and examples.")});
    }
}

Remark remarkOnOwnTests(const QString& file, const JavaReply& reply) {
    const auto remark = [&](const QString& summary) {
        return Remark{summary.arg(file), reply.printed.trimmed()};
    };
    const int tests = reply.value["tests"].toInt();
    const int failed = reply.value["failed"].toInt();
    if (!reply.stub.isEmpty()) {
        return remark(QObject::tr("The test() of %1 needs code that does not compile."));
    }
    if (!reply.returned()) {
        Remark stopped = remark(reply.ending == JavaReply::Ending::Late
                                    ? QObject::tr("The test() of %1 never ends.")
                                    : QObject::tr("The test() of %1 stopped early."));
        stopped.detail = joinLines({reply.place, reply.message, stopped.detail});
        return stopped;
    }
    if (reply.value.isNull()) {
        return {QObject::tr("%1 has no test() of its own.").arg(file)};
    }
    if (failed > 0) {
        return remark(QObject::tr("The test() of %3 fails: %1 of %2 failed.")
                          .arg(countText(failed), countText(tests, "test")));
    }
    return {
        tests == 0
            ? QObject::tr("The test() of %1 checks nothing.").arg(file)
            : QObject::tr("The test() of %1 passes, with %2.").arg(file, countText(tests, "test"))};
}

/// Checks one file for breaches of Functional Java's rules, and runs the student's own test().
Assessment checkFunctionalStyle(const QString& type, const Selection& selection,
                                JavaCompiler& compiler, Confinement confinement,
                                const JobControl& control) {
    const Jdk& jdk = compiler.libraries().jdk(control);
    const WorkFiles work({type}, {selection}, {{type, {}}}, jdk);
    if (work.files.empty()) {
        return {};
    }
    QByteArrayList key{"functional", harnessStamp(jdk), compiler.libraries().identity,
                       QByteArray::number(static_cast<int>(confinement))};
    for (const JavaCompiler::File& file : work.files) {
        key << file.name.toUtf8() << file.text;
    }
    Assessment found = cachedAssessment(key + work.pictures.values(), [&] {
        Assessment fresh;
        addFindings(fresh, compiler.findBreaches(work.files, {type}, confinement, control));
        JavaBuild build = compiler.compileSuite(work.files, {type}, {}, confinement, control);
        build.pictures = work.pictures;
        if (build.studentClasses.contains(type)) {
            const JavaReply reply = JavaSession(build, control)
                                        .call({"playbench.OwnTestRun", "run", {type.toUtf8()}},
                                              timeForOwnTests, control);
            fresh.remarks << remarkOnOwnTests(type + ".java", reply);
            fresh.dependsOnTiming = reply.ending == JavaReply::Ending::Late;
        }
        return fresh;
    });
    for (Breach& breach : found.breaches) {
        const JavaSource* source = sourceAt(breach.file, selection.target->sources);
        breach.file = source != nullptr ? source->path : breach.file;
    }
    return found;
}

/// The compiler's hint for a missing import may name a class that Functional Java forbids.
void dropForbiddenHints(Assessment& assessment) {
    const auto drop = [](QString& hint) {
        if (hint.contains("'import java.") && !hint.contains("'import java.util.function.")) {
            hint = QObject::tr("That class is Java's own. Use the course's library in its place.");
        }
    };
    std::ranges::for_each(assessment.checks, drop, &Outcome::hint);
    std::ranges::for_each(assessment.remarks, drop, &Remark::hint);
}

void addExercise(Exercise& assignment, const Exercise& exercise, double share) {
    for (Exercise::Item item : exercise.items) {
        for (double& points : item.checks) {
            points = roundPoints(share * points);
        }
        assignment.items.push_back(item);
    }
    Exercise::Part part = exercise.parts.front();
    part.examine = [inner = part](const std::vector<Selection>& selections, JavaCompiler& compiler,
                                  const GradingSettings& settings, const JobControl& control) {
        Assessment assessment = inner.examine(selections, compiler, settings, control);
        assessment.add(checkFunctionalStyle(inner.classes.front().type, selections.front(),
                                            compiler, settings.confinement, control));
        dropForbiddenHints(assessment);
        return assessment;
    };
    assignment.parts.push_back(part);
    assignment.kit.insert(exercise.kit);
    assignment.projectFolders << exercise.projectFolders;
    assignment.keptEndings << exercise.keptEndings;
    assignment.stamp += exercise.stamp;
}

} // namespace

Exercise functionalAssignment(const Exercise& baskets, const Exercise& balloons) {
    Exercise assignment{.name = assignmentName,
                        .title = assignmentTitle,
                        .kit = {},
                        .parts = {},
                        .items = {},
                        .libraries = balloons.libraries,
                        .alsoRequired = {"notebook.yml", "soo.txt"},
                        .keptEndings = {"soo.txt"},
                        .placeholders = {{"soo.txt", {"[your name here]", "[your UID here]"}}},
                        .isFunctionalJava = true,
                        .timeCap = balloons.timeCap};
    addExercise(assignment, baskets, 0.6);
    addExercise(assignment, balloons, 0.4);
    return assignment;
}

} // namespace playbench
