#include "models/engine/exercises/junit/TestOutcomes.h"

#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/Wording.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns where the student wrote the called method, in that class or a parent, or "" if nowhere.
QString placeOfCalled(const ClassFile::Use& call, const JavaBuild& build) {
    for (QString owner = call.owner; build.studentClasses.contains(owner.replace('/', '.'));) {
        const ClassFile type(build.studentClasses[owner]);
        for (const ClassFile::Member& method : type.methods) {
            if (method.name == call.name && method.descriptor == call.descriptor) {
                return method.placeText();
            }
        }
        owner = type.parents.front();
    }
    return {};
}

/// Returns the location of the student's method that a test called on this line, or last before it.
QString lastCalledFrom(const TestResult::Frame& frame, const JavaBuild& build) {
    QString onThatLine;
    QString before;
    for (const ClassFile::Member& method :
         ClassFile(build.providedClasses[frame.className]).methods) {
        QString last;
        for (const ClassFile::Use& use : method.uses) {
            const QString called = placeOfCalled(use, build);
            last = called.isEmpty() ? last : called;
            if (use.place == frame.place) {
                before = last.isEmpty() ? before : last;
                onThatLine = called.isEmpty() ? onThatLine : called;
            }
        }
    }
    return onThatLine.isEmpty() ? before : onThatLine;
}

/// A test that calls by reflection shows its call only in its message, as in "next(3)".
QString firstCalledIn(const QString& message, const JavaBuild& build) {
    static const QRegularExpression call(R"((\w+)\()");
    const QString name = call.match(message).captured(1);
    for (const QByteArray& bytes : build.studentClasses) {
        for (const ClassFile::Member& method : ClassFile(bytes).methods) {
            if (method.name == name && !method.place.isEmpty()) {
                return method.placeText();
            }
        }
    }
    return {};
}

/// A wrong answer leaves no line of the student's on the stack, so it is traced from the test.
QString studentsLine(const TestResult& result, const JavaBuild& build) {
    QString line = result.line;
    for (const TestResult::Frame& frame : result.frames) {
        if (line.isEmpty() && build.providedClasses.contains(frame.className)) {
            line = lastCalledFrom(frame, build);
        }
    }
    return printable(line.isEmpty() ? firstCalledIn(result.message, build) : line);
}

/// Returns the student's method whose name differs from `name` only in case, or an empty string.
QString methodWithOtherCapitals(const QString& name, const JavaBuild& build) {
    for (const QByteArray& bytes : build.studentClasses) {
        for (const ClassFile::Member& method : ClassFile(bytes).methods) {
            if (method.name != name && method.name.compare(name, Qt::CaseInsensitive) == 0) {
                return method.name;
            }
        }
    }
    return {};
}

QString asSentence(const QString& text) {
    static const QRegularExpression ending(R"([.!?]$)");
    return text.isEmpty() || text.contains(ending) ? text : text + '.';
}

/// Returns the exercise's file that the test could not open because "data" omits it, or "" if none.
QString unlistedFile(const TestResult& result, const JUnitSuite& suite) {
    const QString name = QString(result.missingFile).replace('\\', '/').section('/', -1);
    const auto file = std::ranges::find(suite.data.unlisted, name,
                                        [](const QString& path) { return path.section('/', -1); });
    return file == suite.data.unlisted.end() ? QString() : *file;
}

/// Returns the result's cause, with a message if there is no failed assertion to explain it.
std::pair<Outcome::Cause, QString> causeOf(const TestResult& result, const JUnitSuite& suite) {
    using Cause = Outcome::Cause;
    using Ending = TestResult::Ending;
    // A model solution that passes has shown that the tests need no such file.
    if (const QString file = unlistedFile(result, suite); !file.isEmpty() && suite.model.empty()) {
        return {Cause::Undecided, unlistedFileText(file)};
    }
    switch (result.ending) {
    case Ending::Passed:
        return {Cause::Passed, {}};
    case Ending::Failed:
        return {Cause::WrongResult, {}};
    case Ending::MissingMember:
        return {Cause::MissingMember, {}};
    case Ending::Unwritten:
        return {Cause::NotWritten, {}};
    case Ending::StartFailure:
        return {Cause::StartFailure,
                QObject::tr("A class could not start, because a static field or block threw %1")
                    .arg(result.message)};
    case Ending::Timeout:
        return {Cause::WrongResult, QObject::tr("It took longer than the test allows, which is %1.")
                                        .arg(countText(result.timeout.count(), "millisecond"))};
    case Ending::Late:
        return {Cause::WrongResult, QObject::tr("It did not end within %1. A loop may never stop.")
                                        .arg(countText(suite.testTimeout.count(), "second"))};
    case Ending::Exited:
        return {Cause::WrongResult,
                QObject::tr("It called System.exit, which ends the whole program.")};
    case Ending::Crashed:
        return {Cause::WrongResult, QObject::tr("Java %1 during this test.").arg(result.message)};
    case Ending::MemoryLimit:
        return {Cause::WrongResult,
                QObject::tr("It ran out of memory. The limit is %1 MiB.").arg(javaHeapMebibytes)};
    case Ending::ThreadLimit:
        return {Cause::Undecided, QObject::tr("It could not start another thread. The limit is %1.")
                                      .arg(countText(javaThreadCap, "thread"))};
    case Ending::DiskLimit:
        return {Cause::Undecided,
                QObject::tr("It had no more room for files. The sandbox's limit is %1 MiB.")
                    .arg(sandboxDiskCap / mebibyte)};
    case Ending::HeldUp:
        return {Cause::Undecided, QObject::tr("It missed the test's timeout, but this computer was "
                                              "busy. Mark it again when the computer is idle.")};
    case Ending::Skipped:
        return {Cause::Undecided, QObject::tr("It was skipped. %1").arg(result.message).trimmed()};
    case Ending::JUnitBroke:
        break;
    }
    return {Cause::Undecided,
            QObject::tr("JUnit itself failed (%1). If the exercise has its own jars of JUnit, they "
                        "must all be of one version.")
                .arg(result.message)};
}

/// Returns the test's title for a report. It is empty if the item's name already says as much, or
/// if students cannot see the test.
QString titleOf(const JUnitTest& test, const TestResult& result, const JUnitSuite& suite) {
    QString name = test.title;
    if (name.isEmpty() && suite.hasListedItems && !suite.isBuiltIn) {
        name = test.name();
    }
    if (result.caseName.isEmpty()) {
        return name;
    }
    return name.isEmpty() ? QObject::tr("Case %1").arg(result.caseName)
                          : QObject::tr("%1, case %2").arg(name, result.caseName);
}

} // namespace

QString unlistedFileText(const QString& path) {
    return QObject::tr("The exercise has %1, but tests get only the files that \"data\" lists in "
                       "exercise.json.")
        .arg(path);
}

Outcome outcomeOfRun(const JUnitTest& test, const TestResult& result, const JavaBuild& build,
                     const JUnitSuite& suite) {
    const auto [cause, words] = causeOf(result, suite);
    if (cause == Outcome::Cause::Passed) {
        return {cause};
    }
    const QString line = studentsLine(result, build);
    Outcome outcome{
        .cause = cause,
        .place = line.section(',', 0, 0),
        .lastLine = result.line.isEmpty() ? build.lastLineOfMethodAt(line.section(',', 0, 0)) : 0,
        .printed = result.printed,
        .stageCase = result.stageCase};
    if (cause == Outcome::Cause::NotWritten) {
        outcome.summary =
            QObject::tr("Not written yet: %1 throws UnsupportedOperationException.").arg(line);
        return outcome;
    }
    const QString title = titleOf(test, result, suite);
    QStringList sentences{title.isEmpty() ? title : title + ':', asSentence(words.simplified())};
    // An item that is one test shows that test's title as its description.
    QStringList lines{suite.hasListedItems ? title : titleOf({}, result, suite), words};
    for (const TestResult::Mismatch& mismatch :
         words.isEmpty() ? result.mismatches : QList<TestResult::Mismatch>()) {
        sentences << asSentence(mismatch.message.simplified());
        lines << mismatch.message;
        if (!(mismatch.expected + mismatch.actual).isEmpty()) {
            sentences << QObject::tr("Expected %1; actual: %2.")
                             .arg(mismatch.expected, mismatch.actual)
                             .replace('\n', ' ');
            lines << QObject::tr("expected: %1\nactual:   %2")
                         .arg(mismatch.expected, mismatch.actual);
        }
        sentences << mismatch.note;
        lines << mismatch.note;
    }
    if (!line.isEmpty()) {
        // The method that gave a wrong answer may be right, and an earlier one at fault.
        const bool wasThrownThere = !result.line.isEmpty();
        sentences
            << (wasThrownThere ? QObject::tr("See %1.") : QObject::tr("Last call: %1.")).arg(line);
        lines << (wasThrownThere ? QObject::tr("see:      %1") : QObject::tr("last call: %1"))
                     .arg(line);
    }
    sentences.removeAll(QString());
    lines.removeAll(QString());
    outcome.summary = sentences.join(' ');
    outcome.detail = outcome.isLoss() ? lines.join('\n') : QString();
    outcome.detailSaysAll = outcome.isLoss();
    return outcome;
}

Outcome outcomeOfFault(const JUnitTest& test, const JavaFault& fault, const JavaBuild& build,
                       const JUnitSuite& suite) {
    const JavaFault& first = fault.cause ? *fault.cause : fault;
    if (!first.isInKit && first.kind == JavaFault::Kind::MissingMethod) {
        return missingMethods(first, build);
    }
    if (!first.isInKit) {
        Outcome outcome = compileFailure(
            QObject::tr("%1 does not compile")
                .arg(first.kind == JavaFault::Kind::Import ? first.file : first.name),
            first);
        outcome.cause = first.isDoubtful ? Outcome::Cause::Undecided : outcome.cause;
        return outcome;
    }
    const QString title = suite.hasListedItems ? titleOf(test, {}, suite) : QString();
    Outcome outcome = compileFailure(QObject::tr("%1 needs something that your code does not have")
                                         .arg(title.isEmpty() ? QObject::tr("The test") : title),
                                     first);
    const QString misspelt = methodWithOtherCapitals(first.unresolved, build);
    outcome.hint =
        misspelt.isEmpty()
            ? QObject::tr(
                  "Check its name, its parameters and its return type, and that it is public.")
            : QObject::tr("Yours is spelt %1, and capitals matter.").arg(misspelt);
    // With no model solution, nothing has shown that the test itself is right.
    const bool isAboutWork = std::ranges::any_of(
        suite.types, [&](const QString& type) { return first.names.contains(type); });
    outcome.cause = suite.model.empty() && !isAboutWork ? Outcome::Cause::Undecided
                                                        : Outcome::Cause::MissingMember;
    return outcome;
}

Outcome outcomeOfItem(const JUnitSuite::Item& item, const QMap<QString, Outcome>& byTest) {
    constexpr qsizetype mostShown = 3;
    // A definite failure decides the item, even if other tests are undecided.
    const auto weight = [](const Outcome& outcome) {
        if (outcome.passed()) {
            return 0;
        }
        if (outcome.isUndecided()) {
            return 1;
        }
        return outcome.cause == Outcome::Cause::NotWritten ? 2 : 3;
    };
    QList<Outcome> outcomes;
    for (const JUnitTest& test : item.found) {
        outcomes << byTest.value(test.id());
    }
    Outcome worst = *std::ranges::max_element(outcomes, {}, weight);
    QStringList details;
    for (const Outcome& outcome : outcomes) {
        if (weight(outcome) == weight(worst) && !details.contains(outcome.detail) &&
            details.size() < mostShown) {
            details << outcome.detail;
            worst.faults << outcome.faults;
        }
    }
    worst.detail = details.join("\n\n").trimmed();
    if (worst.cause == Outcome::Cause::WrongResult) {
        worst.hint = item.hint;
    }
    return worst;
}

} // namespace playbench
