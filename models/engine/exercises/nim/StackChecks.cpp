#include "models/engine/exercises/nim/StackChecks.h"

#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/java/JavaSession.h"
#include "models/engine/nim/players/Bans.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

constexpr std::chrono::seconds timeForCheck{4};
const QStringList stackChecks{"fields",         "push",    "pop",    "pop_exception", "peek",
                              "peek_exception", "isEmpty", "equals", "equals_object"};

/// Returns the rubric item that a check, or a method of the stack, is marked under.
QString itemOf(const QString& checkOrMethod) {
    static const QStringList underFields{"constructor", "separate", "the constructor"};
    return underFields.contains(checkOrMethod) ? "fields" : checkOrMethod.section('_', 0, 0);
}

/// Returns the outcome of a check that called a method which does not compile.
Outcome failureByStub(const QString& check, const JavaFault& fault) {
    if (itemOf(fault.name) == itemOf(check)) {
        return compileFailure(QObject::tr("It does not compile"), fault);
    }
    Outcome outcome =
        compileFailure(QObject::tr("It needs %1, which does not compile").arg(fault.name), fault);
    // A helper is part of each method that calls it. Another item has lost its own points already.
    if (stackChecks.contains(itemOf(fault.name))) {
        outcome.cause = Outcome::Cause::Undecided;
    }
    return outcome;
}

/// Builds a failed check's outcome from the JSON fields that Failure.java sends.
Outcome failureOf(const QString& check, const QJsonValue& fields, const JavaBuild& build) {
    const auto text = [&](const char* key) { return printable(fields[key].toString()); };
    if (const auto fault = std::ranges::find(build.faults, text("stub"), &JavaFault::name);
        fault != build.faults.end()) {
        return failureByStub(check, *fault);
    }
    const QStringList calls = fields["sequence"]["calls"].toVariant().toStringList();
    const QString expected = text("expected").replace('\n', ' ');
    const QString actual = text("actual").replace('\n', ' ');
    return {.cause = fields["missing"].toBool() ? Outcome::Cause::MissingMember
                                                : Outcome::Cause::WrongResult,
            .summary = QObject::tr("Expected %1; actual: %2.").arg(expected, actual),
            .detail = QObject::tr("%1\nexpected: %2\nactual:   %3")
                          .arg(printable(calls.join('\n')), expected, actual),
            .hint = text("hint"),
            .place = text("line"),
            .detailSaysAll = true,
            .printed = text("printed"),
            .stageCase =
                QStringList{"stack"} + fields["sequence"]["script"].toVariant().toStringList()};
}

Outcome outcomeOf(const QString& check, const JavaReply& reply, const JavaBuild& build) {
    if (reply.returned()) {
        if (reply.value["verdict"] == "pass") {
            return {Outcome::Cause::Passed};
        }
        if (reply.value["verdict"] == "untested") {
            return {Outcome::Cause::Undecided, reply.value["reason"].toString()};
        }
        return failureOf(check, reply.value, build);
    }
    const bool isLate = reply.ending == JavaReply::Ending::Late;
    if (reply.progress["check"] != check ||
        (!isLate && reply.ending != JavaReply::Ending::Exited)) {
        return {Outcome::Cause::Undecided,
                QObject::tr("The test ended without a result: Java %1.").arg(reply.message)};
    }
    Outcome outcome = failureOf(
        check,
        QJsonObject{{"sequence", reply.progress},
                    {"expected", "the call to return"},
                    {"actual", isLate ? "it did not return in time" : "it called System.exit"},
                    {"stub", reply.stub},
                    {"printed", reply.printed}},
        build);
    if (outcome.cause == Outcome::Cause::WrongResult && !reply.place.isEmpty()) {
        outcome.detail += QObject::tr("\nsee:      %1").arg(reply.place);
        outcome.place = reply.place;
    }
    return outcome;
}

/// Runs the stack checks. If an endless loop or an exit ends the JVM, another runs the rest.
Assessment runChecker(const JavaBuild& build, const JobControl& control) {
    const QString checker = "playbench.StackCheck";
    Assessment found;
    QMap<QString, Outcome>& outcomes = found.checks;
    QStringList verdicts;
    std::optional<JavaSession> session;
    for (const QString check :
         {"constructor", "push", "push_place", "pop", "pop_exception", "peek", "peek_exception",
          "isEmpty", "separate", "equals_text", "equals", "equals_object"}) {
        JavaReply reply{JavaReply::Ending::Returned};
        if (!session) {
            reply =
                session.emplace(build, control)
                    .call(
                        {checker, "start", {build.className.toUtf8(), verdicts.join(' ').toUtf8()}},
                        timeForCheck, control);
        }
        if (reply.returned()) {
            reply =
                session->call({checker, "performUpTo", {check.toUtf8()}}, timeForCheck, control);
        }
        outcomes[check] = outcomeOf(check, reply, build);
        verdicts << check + '=' + std::as_const(reply.value)["verdict"].toString("fatal");
        if (!reply.returned()) {
            found.dependsOnTiming |= reply.ending != JavaReply::Ending::Exited;
            session.reset();
        }
    }
    // A loop or an exit in these extra checks comes from another method, whose own check shows it.
    for (const auto& [extra, check] :
         {std::pair<QString, QString>{"push_place", "push"}, {"separate", "constructor"}}) {
        if (const Outcome outcome = outcomes.take(extra); verdicts.contains(extra + "=fail")) {
            outcomes[check] = outcome;
        }
    }
    return found;
}

Assessment assessStack(const JavaBuild& build, const GradingSettings& /*settings*/,
                       const JobControl& control) {
    Assessment assessment;
    if (ClassFile(build.studentClasses[build.className]).isAbstract) {
        assessment.setAll(
            stackChecks,
            {Outcome::Cause::Undecided,
             QObject::tr(
                 "PureStack is abstract or an interface, so the tests cannot create one.")});
        return assessment;
    }
    assessment = runChecker(build, control);
    if (const Outcome text = assessment.checks.take("equals_text"); !text.passed()) {
        assessment.checks["equals"] = text;
    }
    // The points for taking an Object are only for right answers.
    if (const Outcome answers = assessment.checks["equals"]; !answers.passed()) {
        assessment.checks["equals_object"] = answers;
    }

    Outcome fields = assessment.checks.take("constructor");
    const LibraryStackUse readyMade = findLibraryStacks(build);
    if (!readyMade.stack.isEmpty()) {
        fields = {Outcome::Cause::BrokenRule,
                  QObject::tr("%1 uses java.util.Stack, a ready-made stack.").arg(readyMade.stack)};
        fields.place = readyMade.stack;
    } else if (!readyMade.deque.isEmpty() && fields.passed()) {
        fields = {Outcome::Cause::Undecided,
                  QObject::tr("%1 uses a Deque, which may count as a ready-made stack.")
                      .arg(readyMade.deque)};
    }
    assessment.checks["fields"] = fields;
    for (const auto& [check, outcome] : assessment.checks.asKeyValueRange()) {
        pointToMethod(outcome, build, check == "fields" ? "<init>" : itemOf(check));
    }

    // If the methods are inherited from the JDK, a pass may not be the student's own work.
    if (!readyMade.inheritedFrom.isEmpty()) {
        for (Outcome& outcome : assessment.checks) {
            if (outcome.passed()) {
                outcome = {Outcome::Cause::Undecided,
                           QObject::tr("PureStack inherits its push, pop or peek from %1.")
                               .arg(readyMade.inheritedFrom)};
            }
        }
    }
    return assessment;
}

} // namespace

Exercise::Part stackPart() {
    const QStringList signatures{"void push(E element)", "E pop()", "E peek()", "boolean isEmpty()",
                                 "boolean equals(Object other)"};
    return singleClassPart({"PureStack", "push", signatures}, stackChecks, assessStack);
}

} // namespace playbench
