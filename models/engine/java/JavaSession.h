#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/process/Process.h"

#include <QJsonObject>

namespace playbench {

/// A method of a driver, which is a Java class of ours that calls the student's code.
struct JavaCall {
    QString driver; ///< "playbench.StackCheck"
    QString method;
    QByteArrayList arguments = {}; ///< each becomes a String, from UTF-8, or a byte[]
};

/// How a call ended. Every text is safe to print.
struct JavaReply {
    enum class Ending {
        Returned,
        Threw,
        Unusable, ///< the work lacks what the driver needs, as `message` says
        Late,
        Exited,
        Crashed, ///< `message` says how Java ended
    };

    Ending ending = Ending::Crashed;
    QJsonValue value = {};
    QStringList exception = {}; ///< its class, "java.util.NoSuchElementException", and those above
    QString message = {};       ///< for an exception, its name and its words
    QString place = {};         ///< the student's innermost line: "PureStack.java:12"
    QString printed = {};
    QString stub = {};        ///< a method that was called, and does not compile
    QJsonValue progress = {}; ///< what the driver last gave to Session.beginStep

    bool returned() const { return ending == Ending::Returned; }
    bool endedJava() const { return ending >= Ending::Late; }
};

/// A student's compiled work in one confined JVM. Session.java gives the protocol.
///
/// Starting a JVM costs more than most checks do. So when the work is self-contained, its JVM
/// goes on to other such work from the same compiler.
class JavaSession {
public:
    /// Runs none of the student's code. Throws StartError and Stopped.
    JavaSession(const JavaBuild& build, const JobControl& control);
    JavaSession(const JavaSession&) = delete;
    JavaSession& operator=(const JavaSession&) = delete;
    ~JavaSession();

    /// The allowance is counted as by Process::timeUsed. After a reply that ended Java, make a new
    /// session. Throws Stopped.
    JavaReply call(const JavaCall& call, Process::Duration allowance, const JobControl& control);

    /// The same, for a driver that tells events of its own while it runs. `onEvent` returns the
    /// time that the call has from then on, or nothing to leave that as it is.
    using OnEvent = std::function<std::optional<Process::Duration>(const QJsonObject&)>;
    JavaReply call(const JavaCall& call, Process::Duration allowance, const OnEvent& onEvent,
                   const JobControl& control);

    /// From startPlay on, process() speaks the player protocol for the build's class. Call endPlay
    /// only when every tower has had its answer.
    void startPlay();
    void endPlay();

    Process& process() { return *m_java; }

private:
    bool load(const JavaBuild& build, const JobControl& control);
    std::optional<QJsonObject> readEvent(Process::Duration deadline, const JobControl& control);

    QString m_className;
    Confinement m_confinement;
    std::weak_ptr<IdleProcesses> m_idle; // empty unless the work is self-contained
    std::string m_password;
    std::unique_ptr<Process> m_java;
    bool m_isClosed = false; // Java's output
    bool m_isBusy = false;
};

} // namespace playbench
