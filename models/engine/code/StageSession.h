#pragma once

#include "models/engine/java/JavaSession.h"
#include "models/engine/code/stages/CheckedCall.h"
#include "models/engine/code/StageBuild.h"

namespace playbench {

/// A stage's build, in a JVM that is started again whenever a loop or an exit has ended it.
/// One thread at a time may use it.
class StageSession {
public:
    static constexpr std::chrono::seconds timeForCall{2};

    /// There must be a `build.java`. Throws StartError and Stopped, as calls do.
    StageSession(StageBuild build, const JobControl& control);

    const JavaBuild& java() const { return *m_build.java; }

    /// False once the driver has lost what earlier calls made.
    bool isRunning() const { return m_session.has_value(); }

    JavaReply call(const QString& driver, const QString& method, const QStringList& arguments,
                   const JobControl& control, std::chrono::seconds allowance = timeForCall);

    /// One of the student's methods. A constructor is "<init>", or "<init>()" if it takes nothing.
    struct Method {
        QString type;
        QString name;
    };

    /// Adds the student's answer to a call. A driver that returns gives that answer as text.
    CheckedCall compare(CheckedCall byRules, const JavaReply& reply, const Method& called) const;

    /// Gives the call that method's lines; or line 0 of its class's file, when it is not written.
    CheckedCall pointingAt(const Method& method, CheckedCall call) const;

private:
    StageBuild m_build;
    std::optional<JavaSession> m_session;
};

} // namespace playbench
