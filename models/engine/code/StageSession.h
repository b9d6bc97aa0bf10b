#pragma once

#include "models/engine/code/StageBuild.h"
#include "models/engine/code/stages/CheckedCall.h"
#include "models/engine/java/JavaSession.h"

namespace playbench {

/// Runs a compiled StageBuild in a JVM, which is restarted after a timeout or an exit has ended it.
/// Only one thread at a time may use it.
class StageSession {
public:
    static constexpr std::chrono::seconds callTimeout{2};

    /// Starts the JVM. `build.java` must have a value. Throws StartError and Stopped.
    StageSession(StageBuild build, const JobControl& control);

    const JavaBuild& java() const { return *m_build.java; }

    /// Returns false if the JVM has ended, which loses the objects that earlier calls created.
    bool isRunning() const { return m_session.has_value(); }

    /// Calls a method of the Java class `driver`, restarting the JVM first if it has ended. Throws
    /// StartError and Stopped.
    JavaReply call(const QString& driver, const QString& method, const QStringList& arguments,
                   const JobControl& control, std::chrono::seconds timeout = callTimeout);

    /// Names one of the student's methods. A constructor is "<init>", or "<init>()" if it has no
    /// parameters.
    struct Method {
        QString type;
        QString name;
    };

    /// Returns `byRules` with the student's answer from `reply` added, and marked wrong if the two
    /// differ. A driver that returns normally gives the answer as text.
    CheckedCall compare(CheckedCall byRules, const JavaReply& reply, const Method& called) const;

    /// Returns `call` with the source lines of `method`, or with line 0 of the class's file if the
    /// student has not written that method.
    CheckedCall withMethodLocation(const Method& method, CheckedCall call) const;

private:
    StageBuild m_build;
    std::optional<JavaSession> m_session;
};

} // namespace playbench
