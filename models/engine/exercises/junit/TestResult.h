#pragma once

#include "models/engine/java/JavaSession.h"

#include <QJsonObject>
#include <QStringList>

#include <chrono>

namespace playbench {

/// How one JUnit test ended. TestHost.java sends most of these, under the same names in snake case.
struct TestResult {
    enum class Ending {
        JUnitBroke, ///< JUnit itself threw `message`
        Passed,
        Skipped,       ///< for the reason in `message`
        Failed,        ///< with `mismatches`
        MissingMember, ///< the same, for want of a class, a method or a field
        Unwritten,     ///< the student's code threw UnsupportedOperationException
        StartFailure,  ///< a static field or block threw `message`
        Timeout,       ///< it missed `timeout`, which is JUnit's own and goes by the clock
        HeldUp,        ///< the same, but perhaps only because the computer was busy
        Late,          ///< it used more than the exercise's time for a test
        Exited,
        Crashed, ///< `message` says how Java ended
        MemoryLimit,
        ThreadLimit,
        DiskLimit,
    };

    /// One failed assertion. The values are empty when it compares none.
    struct Mismatch {
        QString message;
        QString expected;
        QString actual;
        QString note; ///< where they differ
    };

    /// A line of the instructor's.
    struct Frame {
        QString className;
        QString place;
    };

    TestResult() = default;
    explicit TestResult(const QJsonObject& event);

    /// For the test that was running when the call that runs them all ended.
    explicit TestResult(const JavaReply& reply);

    Ending ending = Ending::JUnitBroke;
    QString message;
    QList<Mismatch> mismatches;
    QString caseName;    ///< of a test that runs many times
    QString line;        ///< the student's innermost, as "Counter.java:12"
    QList<Frame> frames; ///< from the innermost
    QString stub;        ///< a method that was called, and does not compile
    QString missingClass;
    QString missingFile;
    std::chrono::milliseconds timeout{};
    QString printed;
    QStringList stageCase; ///< as in Outcome

    /// Of its longest case: running or asleep, and waiting for a core.
    std::chrono::milliseconds ownTime{};
    std::chrono::milliseconds timeHeldUp{};

    /// It might come out otherwise on a computer that is less busy.
    bool dependsOnTiming() const {
        return ending == Ending::Timeout || ending == Ending::HeldUp || ending == Ending::Late ||
               ending == Ending::Crashed || ending == Ending::ThreadLimit ||
               ending == Ending::DiskLimit;
    }
};

} // namespace playbench
