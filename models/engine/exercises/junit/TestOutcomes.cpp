#include "models/engine/exercises/junit/TestOutcomes.h"

#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Empty unless the student wrote the method that is called, in that class or in a parent.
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

/// The student's method that a test called on this line, or else last before it.
QString lastCalledFrom(const QJsonValue& frame, const JavaBuild& build) {
    const QString place = frame["place"].toString();
    QString onThatLine;
    QString before;
    for (const ClassFile::Member& method :
         ClassFile(build.providedClasses[frame["class"].toString()]).methods) {
        QString last;
        for (const ClassFile::Use& use : method.uses) {
            const QString called = placeOfCalled(use, build);
            last = called.isEmpty() ? last : called;
            if (use.place == place) {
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
QString studentsLine(const QJsonObject& result, const JavaBuild& build) {
    QString line = result["line"].toString();
    for (const QJsonValue frame : result["frames"].toArray()) {
        line = line.isEmpty() ? lastCalledFrom(frame, build) : line;
    }
    return printable(line.isEmpty() ? firstCalledIn(result["message"].toString(), build) : line);
}

QString asSentence(const QString& text) {
    static const QRegularExpression ending(R"([.!?]$)");
    return text.isEmpty() || text.contains(ending) ? text : text + '.';
}

QString messageOfResult(const QJsonObject& result, std::chrono::seconds timeForTest) {
    const QString message = printable(result["message"].toString());
    if (result["event"] == "late") {
        return QObject::tr("It did not end within %1. A loop may never stop.")
            .arg(countText(timeForTest.count(), "second"));
    }
    if (result["event"] == "exited") {
        return QObject::tr("It called System.exit, which ends the whole program.");
    }
    return result["event"] == "crashed" ? QObject::tr("Java %1 during this test.").arg(message)
                                        : message;
}

} // namespace

Outcome outcomeOfRun(const JUnitTest& test, const QJsonObject& result, const JavaBuild& build,
                     std::chrono::seconds timeForTest) {
    if (result["event"] == "passed") {
        return {};
    }
    const QString message = messageOfResult(result, timeForTest);
    if (result["event"] == "skipped") {
        return {Outcome::State::Undecided, QObject::tr("%1 was skipped. %2")
                                               .arg(test.name(), asSentence(message.simplified()))
                                               .trimmed()};
    }
    const QString line = studentsLine(result, build);
    if (result["unwritten"].toBool()) {
        return {Outcome::State::Missing,
                QObject::tr("Not written yet: %1 throws UnsupportedOperationException.").arg(line)};
    }
    const QString which = printable(result["case"].toString()).simplified();
    const QString title =
        which.isEmpty() ? test.name() : QObject::tr("%1, case %2").arg(test.name(), which);
    QStringList sentences{title + ':', asSentence(message.simplified())};
    QStringList lines{title, message};
    if (result["expected"].isString()) {
        const QString expected = printable(result["expected"].toString());
        const QString actual = printable(result["actual"].toString());
        sentences << QObject::tr("Expected %1; actual: %2.")
                         .arg(expected.simplified(), actual.simplified());
        lines << QObject::tr("expected: %1\nactual:   %2").arg(expected, actual);
    }
    if (!line.isEmpty()) {
        // The method that gave a wrong answer may be right, and an earlier one at fault.
        const bool wasThrownThere = !result["line"].toString().isEmpty();
        sentences
            << (wasThrownThere ? QObject::tr("See %1.") : QObject::tr("Last call: %1.")).arg(line);
        lines << (wasThrownThere ? QObject::tr("see:      %1") : QObject::tr("after:    %1"))
                     .arg(line);
    }
    sentences.removeAll({});
    lines.removeAll({});
    return {Outcome::State::Failed, sentences.join(' '), lines.join('\n')};
}

Outcome outcomeOfFault(const JUnitTest& test, const JavaFault& fault, const JUnitSuite& suite) {
    const JavaFault& first = fault.cause ? *fault.cause : fault;
    if (!first.isInKit) {
        Outcome outcome = compileFailure(
            QObject::tr("%1 does not compile")
                .arg(first.kind == JavaFault::Kind::Import ? first.file : first.name),
            first);
        outcome.state = first.isDoubtful ? Outcome::State::Undecided : outcome.state;
        return outcome;
    }
    Outcome outcome = compileFailure(
        QObject::tr("%1 needs something that your code does not have").arg(test.name()), first);
    outcome.hint =
        QObject::tr("Check its name, its parameters and its return type, and that it is public.");
    // With no model solution, nothing has shown that the test itself is right.
    const QRegularExpression required("\\b(" + suite.types.join('|') + ")\\b");
    if (suite.model.empty() && !first.errors.contains(required)) {
        outcome.state = Outcome::State::Undecided;
    }
    return outcome;
}

Outcome outcomeOfItem(const JUnitSuite::Item& item, const QMap<QString, Outcome>& byTest) {
    constexpr qsizetype mostShown = 3;
    // A sure loss settles the item, whatever else is open.
    for (const Outcome::State state :
         {Outcome::State::Failed, Outcome::State::Missing, Outcome::State::Undecided}) {
        std::optional<Outcome> first;
        QStringList details;
        for (const JUnitTest& test : item.found) {
            if (const Outcome outcome = byTest[test.fullName()]; outcome.state == state) {
                first = first.value_or(outcome);
                details << outcome.detail;
            }
        }
        if (!first) {
            continue;
        }
        details.removeDuplicates();
        first->detail = details.mid(0, mostShown).join("\n\n").trimmed();
        // A hint on behaviour would mislead where the student's own code does not compile.
        const auto isAbout = [&](const JUnitTest& test) {
            return first->summary.startsWith(test.name());
        };
        if (state == Outcome::State::Failed && std::ranges::any_of(item.found, isAbout)) {
            first->hint = (first->hint + ' ' + item.hint).trimmed();
        }
        return *first;
    }
    return {};
}

} // namespace playbench
