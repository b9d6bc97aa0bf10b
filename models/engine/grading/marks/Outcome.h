#pragma once

#include <QStringList>

namespace playbench {

/// How one check came out. Marks follow from `cause` alone; the texts are only for people.
struct Outcome {
    enum class Cause {
        Undecided, ///< a person must look
        Passed,
        NotWritten,    ///< a file is missing, or a method is still the skeleton's
        CompileError,  ///< in the student's own code
        MissingMember, ///< the check needs a class or a method that the work lacks
        StartFailure,  ///< a static field or block threw
        BrokenRule,    ///< it uses something that the exercise forbids
        WrongResult,   ///< it ran, and gave a wrong answer, threw, or never ended
    };

    Cause cause = Cause::Undecided;
    QString summary = {};   ///< one sentence
    QString detail = {};    ///< calls, or a compiler's words, in lines of fixed width
    QString revealing = {}; ///< more, which would give away the parameters
    QString hint = {};      ///< the likely cause, in a plain sentence
    QString place = {};     ///< the student's line that the texts name: "Counter.java:12"

    /// JavaFault::id of each compile error that the texts tell of.
    QStringList faults = {};

    /// A report that shows `detail` need not show `summary`.
    bool detailSaysAll = false;

    /// Where `place` is only the start of the method that was called, that method's last line.
    int lastLine = 0;

    QString printed = {}; ///< by the student's code, during the case that failed

    /// That case, for "Show me": the name of a stage, and then words that the stage reads.
    QStringList stageCase = {};

    bool passed() const { return cause == Cause::Passed; }
    bool isUndecided() const { return cause == Cause::Undecided; }
    bool isLoss() const { return !passed() && !isUndecided(); }
};

/// What costs nothing but is worth knowing, such as a test main that does not compile.
struct Remark {
    QString summary;
    QString detail = {};
    QString hint = {};
};

} // namespace playbench
