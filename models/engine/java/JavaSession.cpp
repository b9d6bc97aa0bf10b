#include "models/engine/java/JavaSession.h"

#include "models/engine/java/IdleProcesses.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/java/SelfContained.h"
#include "models/engine/text/Wording.h"

#include <QDataStream>
#include <QJsonDocument>
#include <QUuid>

namespace playbench {
namespace {

/// The JVM's time limits for loading classes, and for reporting where a late call is stuck.
constexpr std::chrono::seconds loadTimeLimit{30};
constexpr std::chrono::seconds stuckReportTimeLimit{2};

constexpr qsizetype largestEvent = 8 * mebibyte;

void sendRequest(Process& java, const std::function<void(QDataStream&)>& write) {
    QByteArray request;
    QDataStream out(&request, QDataStream::WriteOnly);
    write(out);
    java.send(request);
}

/// Converts an event that ends a call to a JavaReply. Returns nullopt for any other event.
std::optional<JavaReply> replyIn(const QJsonObject& event) {
    using enum JavaReply::Ending;
    static const QMap<QString, JavaReply::Ending> endings{{"returned", Returned},
                                                          {"threw", Threw},
                                                          {"unusable", Unusable},
                                                          {"late", Late},
                                                          {"exited", Exited}};
    const auto text = [&](const char* key) { return printable(event[key].toString()); };
    const auto ending = endings.find(event["event"].toString());
    if (ending == endings.end()) {
        return std::nullopt;
    }
    return JavaReply{
        *ending,         event["value"],   event["exception"].toVariant().toStringList(),
        text("message"), text("line"),     text("printed"),
        text("stub"),    event["progress"]};
}

} // namespace

JavaSession::JavaSession(const JavaBuild& build, const JobControl& control)
    : m_className(build.className), m_confinement(build.confinement),
      m_password(QUuid::createUuid().toString(QUuid::Id128).toStdString()) {
    if (const auto idle = build.idleSessions.lock(); idle && isSelfContained(build)) {
        m_idle = idle;
        m_java = idle->take(m_confinement);
    }
    // A JVM that earlier work has damaged ends instead of loading.
    if (m_java && load(build, control)) {
        return;
    }
    m_java = std::make_unique<Process>(
        harnessLaunch("Session", build.libraries, m_confinement, control));
    if (!load(build, control)) {
        throw StartError(
            QString("Java %1 before it had run any of the code.\n%2")
                .arg(printable(m_java->exitDescription()), printable(m_java->errorTail()))
                .trimmed());
    }
}

JavaSession::~JavaSession() {
    if (const auto idle = m_idle.lock(); idle && !m_isBusy) {
        idle->keep(m_confinement, std::move(m_java));
    }
}

bool JavaSession::load(const JavaBuild& build, const JobControl& control) {
    m_isClosed = false;
    sendRequest(*m_java, [&](QDataStream& out) {
        out << QByteArray("load") << QByteArray::fromStdString(m_password);
        for (const JavaClasses* classes : {&build.studentClasses, &build.providedClasses}) {
            out << static_cast<qint32>(classes->size());
            for (const auto& [name, bytes] : classes->asKeyValueRange()) {
                out << name.toUtf8() << bytes;
            }
        }
    });
    if (!readEvent(m_java->timeUsed() + loadTimeLimit, control)) {
        return false;
    }
    m_java->resetForReuse();
    for (const auto& [path, content] : build.pictures.asKeyValueRange()) {
        call({"playbench.TestHost", "writeDataFile", {path.toUtf8(), content}}, loadTimeLimit,
             control);
    }
    return true;
}

JavaReply JavaSession::call(const JavaCall& call, Process::Duration timeLimit,
                            const JobControl& control) {
    return this->call(call, timeLimit, [](const QJsonObject&) { return std::nullopt; }, control);
}

JavaReply JavaSession::call(const JavaCall& call, Process::Duration timeLimit,
                            const OnEvent& onEvent, const JobControl& control) {
    m_isBusy = true;
    sendRequest(*m_java, [&](QDataStream& out) {
        out << QByteArray("call") << call.driver.toUtf8() << call.method.toUtf8()
            << static_cast<qint32>(call.arguments.size());
        for (const QByteArray& argument : call.arguments) {
            out << argument;
        }
    });
    Process::Duration deadline = m_java->timeUsed() + timeLimit;
    for (bool isLate = false;;) {
        const std::optional<QJsonObject> event = readEvent(deadline, control);
        if (!event && (isLate || m_isClosed)) {
            return {.ending = isLate ? JavaReply::Ending::Late : JavaReply::Ending::Crashed,
                    .message = printable(m_java->exitDescription())};
        }
        if (!event) {
            isLate = true;
            m_java->closeInput();
            deadline = m_java->timeUsed() + stuckReportTimeLimit;
        } else if (std::optional<JavaReply> reply = replyIn(*event)) {
            // With its input closed, Java is ending even if the call has just returned.
            if (isLate) {
                reply->ending = JavaReply::Ending::Late;
            }
            m_isBusy = reply->endedJava();
            return *reply;
        } else if (const auto time = onEvent(*event); time && !isLate) {
            deadline = m_java->timeUsed() + *time;
        }
    }
}

void JavaSession::startPlay() {
    m_isBusy = true;
    sendRequest(*m_java,
                [&](QDataStream& out) { out << QByteArray("play") << m_className.toUtf8(); });
}

void JavaSession::endPlay() {
    m_java->send(".");
    m_isBusy = false;
}

/// Reads the next event. Returns nullopt if the JVM has ended, or its timeUsed() passes `deadline`.
std::optional<QJsonObject> JavaSession::readEvent(Process::Duration deadline,
                                                  const JobControl& control) {
    for (QByteArray text; m_java->timeUsed() <= deadline && text.size() < largestEvent;) {
        const Process::Reading reading = m_java->readLine(std::chrono::milliseconds(50), control);
        if (reading.kind == Process::Reading::Kind::Closed) {
            m_isClosed = true;
            break;
        }
        if (reading.line.size() > m_password.size() && reading.line.starts_with(m_password)) {
            text += QByteArrayView(reading.line.substr(m_password.size() + 1));
            if (reading.line[m_password.size()] == '=') {
                return QJsonDocument::fromJson(text).object();
            }
        }
    }
    return std::nullopt;
}

} // namespace playbench
