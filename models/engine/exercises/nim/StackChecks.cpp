#include "models/engine/exercises/nim/StackChecks.h"

#include "models/engine/exercises/nim/Bans.h"
#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/process/Process.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

constexpr std::chrono::seconds timeForCheck{4};
const QStringList stackChecks{"fields",         "push",    "pop",    "pop_exception", "peek",
                              "peek_exception", "isEmpty", "equals", "equals_object"};

/// The rubric item that a check belongs to, or that a method of the stack is marked under.
QString itemOf(const QString& checkOrMethod) {
    static const QStringList underFields{"constructor", "separate", "the constructor"};
    return underFields.contains(checkOrMethod) ? "fields" : checkOrMethod.section('_', 0, 0);
}

/// A failure in which a method that does not compile was called.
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

/// From a line of StackCheck.java's, cut at its tabs.
Outcome outcomeOf(const QStringList& fields, const JavaBuild& build) {
    enum Field { Check, Verdict, Calls, Expected, Actual, Hint, Stub, Line, Kind };
    if (fields[Verdict] == "pass") {
        return {Outcome::Cause::Passed};
    }
    if (fields[Verdict] == "untested") {
        return {Outcome::Cause::Undecided, fields.value(Verdict + 1)};
    }
    if (const auto fault = std::ranges::find(build.faults, fields.value(Stub), &JavaFault::name);
        fault != build.faults.end()) {
        return failureByStub(fields[Check], *fault);
    }
    const QString expected = fields.value(Expected);
    const QString actual = fields.value(Actual);
    return {.cause = fields.value(Kind) == "missing" ? Outcome::Cause::MissingMember
                                                     : Outcome::Cause::WrongResult,
            .summary = QObject::tr("Expected %1; actual: %2.").arg(expected, actual),
            .detail = QObject::tr("%1\nexpected: %2\nactual:   %3")
                          .arg(fields.value(Calls).replace("; ", "\n"), expected, actual),
            .hint = fields.value(Hint),
            .place = fields.value(Line),
            .detailSaysAll = true};
}

/// The checker's next line. When its time is up, it is asked which calls it was making.
QStringList readResult(Process& checker, const JobControl& control) {
    Process::Reading reading = checker.readLineWithin(timeForCheck, control);
    if (reading.kind == Process::Reading::Kind::Timeout) {
        checker.closeInput();
        reading = checker.readLineWithin(timeForCheck, control);
    }
    return printable(reading.line).split('\t');
}

/// A loop or an exit ends the checker, which is then started again for the checks that remain.
Assessment runChecker(const JavaBuild& build, const JobControl& control) {
    Assessment found;
    QMap<QString, Outcome>& outcomes = found.checks;
    Launch launch = build.launch("StackCheck", control);
    std::optional<Process> checker;
    for (const QString check :
         {"constructor", "push", "push_place", "pop", "pop_exception", "peek", "peek_exception",
          "isEmpty", "separate", "equals_text", "equals", "equals_object"}) {
        if (!checker) {
            checker.emplace(launch);
        }
        const QStringList fields = readResult(*checker, control);
        const bool answered = fields.size() >= 2 && fields[0] == check;
        const QString verdict = answered ? fields[1] : "fatal";
        outcomes[check] = answered
                              ? outcomeOf(fields, build)
                              : Outcome{Outcome::Cause::Undecided,
                                        QObject::tr("The test ended without a result: Java %1.")
                                            .arg(printable(checker->exitDescription())),
                                        printable(checker->errorTail())};
        launch.arguments << check + '=' + verdict;
        found.dependsOnTiming = found.dependsOnTiming || !answered || verdict == "late";
        if (verdict == "late" || verdict == "fatal") {
            checker.reset();
        }
    }
    // A loop or an exit in these checks was another method's, and shows again in its own.
    for (const auto& [extra, check] :
         {std::pair<QString, QString>{"push_place", "push"}, {"separate", "constructor"}}) {
        if (const Outcome outcome = outcomes.take(extra);
            launch.arguments.contains(extra + "=fail")) {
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
    const ReadyMade readyMade = findReadyMadeStacks(build);
    if (!readyMade.stack.isEmpty()) {
        fields = {Outcome::Cause::BrokenRule,
                  QObject::tr("%1 uses java.util.Stack, a ready-made stack.").arg(readyMade.stack)};
    } else if (!readyMade.deque.isEmpty() && fields.passed()) {
        fields = {Outcome::Cause::Undecided,
                  QObject::tr("%1 uses a Deque, which may count as a ready-made stack.")
                      .arg(readyMade.deque)};
    }
    assessment.checks["fields"] = fields;
    for (const auto& [check, outcome] : assessment.checks.asKeyValueRange()) {
        pointToMethod(outcome, build, check == "fields" ? "<init>" : itemOf(check));
    }

    // Of a class that inherits these from the JDK, none of the passes is surely the student's work.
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
