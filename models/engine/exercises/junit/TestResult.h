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
        MissingMember, ///< failed for lack of a class, a method or a field
        Unwritten,     ///< the student's code threw UnsupportedOperationException
        StartFailure,  ///< a static field or block threw `message`
        Timeout,       ///< it exceeded `timeout`, JUnit's own wall-clock limit
        HeldUp,        ///< it timed out, perhaps only because the computer was busy
        Late,          ///< it exceeded the exercise's time limit for a test
        Exited,
        Crashed, ///< `message` says how Java ended
        MemoryLimit,
        ThreadLimit,
        DiskLimit,
    };

    /// One failed assertion. `expected` and `actual` are empty if it compares no values.
    struct Mismatch {
        QString message;
        QString expected;
        QString actual;
        QString note; ///< where they differ
    };

    /// A stack frame in the instructor's code.
    struct Frame {
        QString className;
        QString place;
    };

    TestResult() = default;
    explicit TestResult(const QJsonObject& event);

    /// Makes the result for the test that was still running when the whole test run ended.
    explicit TestResult(const JavaReply& reply);

    Ending ending = Ending::JUnitBroke;
    QString message;
    QList<Mismatch> mismatches;
    QString caseName;    ///< the case's name, for a parameterized or repeated test
    QString line;        ///< the student's innermost stack frame: "Counter.java:12"
    QList<Frame> frames; ///< the instructor's stack frames, innermost first
    QString stub;        ///< a method that was called, and does not compile
    QString missingClass;
    QString missingFile;
    std::chrono::milliseconds timeout{};
    QString printed;
    QStringList stageCase; ///< the input for "Show me", as in Outcome::stageCase

    /// The time that the test's longest case spent running or sleeping.
    std::chrono::milliseconds ownTime{};
    /// The time that the test's longest case spent waiting for a CPU core.
    std::chrono::milliseconds timeHeldUp{};

    /// Returns whether the result might differ on a less busy computer.
    bool dependsOnTiming() const {
        return ending == Ending::Timeout || ending == Ending::HeldUp || ending == Ending::Late ||
               ending == Ending::Crashed || ending == Ending::ThreadLimit ||
               ending == Ending::DiskLimit;
    }
};

} // namespace playbench
