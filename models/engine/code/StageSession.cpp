#include "models/engine/code/StageSession.h"

#include "models/engine/java/ClassFile.h"
#include "models/engine/text/Wording.h"

#include <QObject>
#include <QScopeGuard>

namespace playbench {
namespace {

/// Returns "throws X" for an exception, given its class and superclasses. A subclass of the
/// expected JDK exception counts as that exception.
QString thrownText(const QStringList& classes, const QString& expected) {
    for (const QString& name : classes) {
        if (name.startsWith("java.") && "throws " + name.section('.', -1) == expected) {
            return expected;
        }
    }
    const QString name = classes.value(0);
    return (name.startsWith("java.") ? "throws " : "throws your own ") + name.section('.', -1);
}

/// Returns the student's answer as short text, and a sentence that explains it.
std::pair<QString, QString> answerIn(const JavaReply& reply, const QString& expected) {
    switch (reply.ending) {
    case JavaReply::Ending::Returned:
        return {printable(reply.value.toString()), {}};
    case JavaReply::Ending::Threw:
        return {thrownText(reply.exception, expected),
                reply.exception.contains("java.lang.StackOverflowError")
                    ? QObject::tr(
                          "A method keeps calling itself, and never reaches a case that returns.")
                    : reply.message};
    case JavaReply::Ending::Unusable:
        return {QObject::tr("no usable answer"), reply.message};
    case JavaReply::Ending::Late:
        return {QObject::tr("never returns"),
                QObject::tr("It was still running when its time was up. A loop may never stop.")};
    case JavaReply::Ending::Exited:
        return {QObject::tr("calls System.exit"), QObject::tr("That ends the whole program.")};
    case JavaReply::Ending::Crashed:
        break;
    }
    return {QObject::tr("stops Java"), QObject::tr("Java %1.").arg(reply.message)};
}

} // namespace

StageSession::StageSession(StageBuild build, const JobControl& control)
    : m_build(std::move(build)), m_session(std::in_place, java(), control) {}

JavaReply StageSession::call(const QString& driver, const QString& method,
                             const QStringList& arguments, const JobControl& control,
                             std::chrono::seconds timeout) {
    JavaCall request{driver, method};
    for (const QString& argument : arguments) {
        request.arguments << argument.toUtf8();
    }
    if (!m_session) {
        m_session.emplace(java(), control);
    }
    auto endJava = qScopeGuard([this] { m_session.reset(); }); // also when the job is stopped
    JavaReply reply = m_session->call(request, timeout, control);
    if (!reply.endedJava()) {
        endJava.dismiss();
    }
    return reply;
}

CheckedCall StageSession::compare(CheckedCall byRules, const JavaReply& reply,
                                  const Method& called) const {
    CheckedCall checked = std::move(byRules);
    std::tie(checked.actual, checked.detail) = answerIn(reply, checked.expected);
    checked.place = reply.place;
    checked.printed = reply.printed;
    checked.endedJava = reply.endedJava();
    if (const auto fault = std::ranges::find(java().faults, reply.stub, &JavaFault::name);
        fault != java().faults.end()) {
        checked.actual = QObject::tr("does not compile");
        checked.detail = fault->errors;
        checked.place = fault->place;
    }
    checked.isWrong = checked.actual != checked.expected;
    return checked.place.isEmpty() ? withMethodLocation(called, checked) : checked;
}

CheckedCall StageSession::withMethodLocation(const Method& method, CheckedCall call) const {
    const auto isCalled = [&](const ClassFile::Member& member) {
        const bool isDefault = member.name == "<init>" && member.descriptor == "()V";
        return (isDefault ? "<init>()" : member.name) == method.name && !member.place.isEmpty();
    };
    const JavaClasses& classes = java().studentClasses;
    const QStringList names = classes.keys();
    const auto own = std::ranges::find(names, method.type,
                                       [](const QString& name) { return name.section('.', -1); });
    call.place = method.type + ".java:0";
    for (QString name = own == names.end() ? QString() : *own; classes.contains(name);) {
        const ClassFile type(classes[name]);
        if (const auto found = std::ranges::find_if(type.methods, isCalled);
            found != type.methods.end()) {
            call.place = printable(found->place);
            call.lastLine = found->lastLine;
            break;
        }
        name = QString(type.parents.front()).replace('/', '.');
    }
    return call;
}

} // namespace playbench
