#include "models/grading/StackChecks.h"

#include "models/grading/Bans.h"
#include "models/programs/Printable.h"
#include "models/programs/Process.h"

namespace playbench {
namespace {

Outcome failureOf(const QStringList& callsExpectedActual) {
    const QString calls = callsExpectedActual.value(0);
    const QString expected = callsExpectedActual.value(1);
    const QString actual = callsExpectedActual.value(2);
    return {Outcome::State::Failed, QObject::tr("Expected %1; actual: %2.").arg(expected, actual),
            QObject::tr("%1\nexpected: %2\nactual:   %3")
                .arg(QString(calls).replace("; ", "\n"), expected, actual)};
}

/// A loop or an exit ends the checker, which is then started again for the checks that remain.
Assessment runChecker(const JavaBuild& build, const Control& control) {
    const QStringList order{"constructor",   "push",   "push_place",     "pop",
                            "pop_exception", "peek",   "peek_exception", "isEmpty",
                            "equals_text",   "equals", "equals_object"};
    Assessment found;
    QMap<QString, Outcome>& outcomes = found.checks;
    Launch launch = build.launch({"PlaybenchStackCheck"});
    while (outcomes.size() < order.size()) {
        const qsizetype before = outcomes.size();
        const Finished run = runToEnd(launch, std::chrono::seconds(60), control);
        for (const QString& line : printable(run.output).split('\n')) {
            const QStringList parts = line.split('\t');
            if (parts.size() >= 2 && parts[0] == order.value(outcomes.size(), "(none)")) {
                const Outcome untested{Outcome::State::Undecided,
                                       QObject::tr("It cannot be tested without a working push.")};
                outcomes[parts[0]] = parts[1] == "pass"       ? Outcome()
                                     : parts[1] == "untested" ? untested
                                                              : failureOf(parts.mid(2));
                launch.arguments << parts[0] + '=' + parts[1];
                found.dependsOnTiming = found.dependsOnTiming || parts[1] == "late";
            }
        }
        if (outcomes.size() == before) {
            outcomes[order[before]] = {Outcome::State::Undecided,
                                       QObject::tr("The test ended without a result."),
                                       printable(run.errors)};
            launch.arguments << order[before] + "=fatal";
            found.dependsOnTiming = true;
        }
    }
    // A loop or an exit in that check was pop's or peek's, and shows again in their own.
    if (const Outcome place = outcomes.take("push_place");
        launch.arguments.contains("push_place=fail")) {
        outcomes["push"] = place;
    }
    return found;
}

} // namespace

const QStringList& stackCheckNames() {
    static const QStringList names{"fields",         "push",    "pop",    "pop_exception", "peek",
                                   "peek_exception", "isEmpty", "equals", "equals_object"};
    return names;
}

Assessment assessStack(const JavaBuild& build, const Control& control) {
    Assessment assessment = runChecker(build, control);
    if (const Outcome text = assessment.checks.take("equals_text");
        text.state != Outcome::State::Passed) {
        assessment.setAll({"equals", "equals_object"}, text);
    }

    Outcome fields = assessment.checks.take("constructor");
    const ReadyMade readyMade = findReadyMadeStacks(build);
    if (!readyMade.stack.isEmpty()) {
        fields = {Outcome::State::Failed,
                  QObject::tr("%1 uses java.util.Stack, a ready-made stack.").arg(readyMade.stack)};
    } else if (!readyMade.deque.isEmpty() && fields.state == Outcome::State::Passed) {
        fields = {Outcome::State::Undecided,
                  QObject::tr("%1 uses a Deque, which may count as a ready-made stack.")
                      .arg(readyMade.deque)};
    }
    assessment.checks["fields"] = fields;
    return assessment;
}

} // namespace playbench
