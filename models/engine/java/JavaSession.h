#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/process/Process.h"

#include <QJsonObject>

namespace playbench {

/// A call to a method of a driver, which is a Java class of ours that calls the student's code.
struct JavaCall {
    QString driver; ///< "playbench.StackCheck"
    QString method;
    QByteArrayList arguments = {}; ///< each becomes a String, from UTF-8, or a byte[]
};

/// The result of a JavaCall. Control characters have been replaced in its messages.
struct JavaReply {
    enum class Ending {
        Returned,
        Threw,
        Unusable, ///< the student's code lacks what the driver needs; see `message`
        Late,     ///< the call ran out of time
        Exited,   ///< the code called System.exit
        Crashed,  ///< `message` says how Java ended
    };

    Ending ending = Ending::Crashed;
    QJsonValue value = {};
    QStringList exception = {}; ///< the qualified names of the thrown class and its superclasses
    QString message = {};       ///< for an exception, its name and message
    QString place = {};         ///< the student's innermost line: "PureStack.java:12"
    QString printed = {};
    QString stub = {};        ///< a method that was called, but does not compile
    QJsonValue progress = {}; ///< what the driver last gave to Session.beginStep

    bool returned() const { return ending == Ending::Returned; }

    /// Returns whether the JVM has ended, so that the next call needs a new JavaSession.
    bool endedJava() const { return ending >= Ending::Late; }
};

/// Runs a student's compiled code in one confined JVM. Session.java describes the protocol.
///
/// Starting a JVM costs more than most checks do. So if the code passes isSelfContained, the JVM is
/// reused afterwards for other such code from the same JavaCompiler.
class JavaSession {
public:
    /// Loads the build into a JVM, but runs none of the student's code. Throws StartError and
    /// Stopped.
    JavaSession(const JavaBuild& build, const JobControl& control);
    JavaSession(const JavaSession&) = delete;
    JavaSession& operator=(const JavaSession&) = delete;
    ~JavaSession();

    /// Calls a driver's method and waits for the reply. `timeLimit` is measured by
    /// Process::timeUsed. If the reply's endedJava() is true, make a new session. Throws Stopped.
    JavaReply call(const JavaCall& call, Process::Duration timeLimit, const JobControl& control);

    /// A callback for the events that a driver sends during a call. It returns a new time limit,
    /// counted from now, or nullopt to keep the current one.
    using OnEvent = std::function<std::optional<Process::Duration>(const QJsonObject&)>;

    /// Calls a driver's method, and passes each event that it sends to `onEvent` until it replies.
    JavaReply call(const JavaCall& call, Process::Duration timeLimit, const OnEvent& onEvent,
                   const JobControl& control);

    /// Switches process() to the Nim player protocol, with the build's class as the player.
    void startPlay();

    /// Leaves the Nim player protocol. Call this only when every tower has been answered.
    void endPlay();

    Process& process() { return *m_java; }

private:
    bool load(const JavaBuild& build, const JobControl& control);
    std::optional<QJsonObject> readEvent(Process::Duration deadline, const JobControl& control);

    QString m_className;
    Confinement m_confinement;
    std::weak_ptr<IdleProcesses> m_idle; // empty unless the code is self-contained
    std::string m_password; // starts each of the harness's lines, so that students cannot forge one
    std::unique_ptr<Process> m_java;
    bool m_isClosed = false; // the JVM's output has closed
    bool m_isBusy = false;   // the JVM is in a call or has ended, so it cannot be reused
};

} // namespace playbench
