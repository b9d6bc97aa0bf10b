#pragma once

#include <QStringList>

namespace playbench {

/// The result of one check. Marks depend on `cause` alone; the texts are only for people.
struct Outcome {
    enum class Cause {
        Undecided, ///< the instructor must decide
        Passed,
        NotWritten,    ///< a file is missing, or a method is still the skeleton's
        CompileError,  ///< in the student's own code
        MissingMember, ///< the check needs a class or a method that the work lacks
        StartFailure,  ///< a static field or block threw
        BrokenRule,    ///< it uses something that the exercise forbids
        WrongResult,   ///< it ran, and gave a wrong answer, threw, or never ended
    };

    Cause cause = Cause::Undecided;
    QString summary = {};      ///< one sentence
    QString detail = {};       ///< calls or compiler output, for a fixed-width font
    QString secretDetail = {}; ///< extra detail that would reveal the secret parameters
    QString hint = {};         ///< the likely cause, in a plain sentence
    QString place = {};        ///< the student's line that the texts name: "Counter.java:12"

    /// The JavaFault::id of each compile error that the texts mention.
    QStringList faults = {};

    /// Whether `detail` includes the summary, so that a report need not show both.
    bool detailSaysAll = false;

    /// The called method's last line, if `place` is only the start of that method. Otherwise 0.
    int lastLine = 0;

    QString printed = {}; ///< what the student's code printed during the failing case

    /// The failing case for "Show me": the name of a stage, followed by that stage's arguments.
    QStringList stageCase = {};

    bool passed() const { return cause == Cause::Passed; }
    bool isUndecided() const { return cause == Cause::Undecided; }
    /// Returns whether the check definitely failed, and so loses its points.
    bool isLoss() const { return !passed() && !isUndecided(); }
};

/// A note on the code that costs no points, such as a test main that does not compile.
struct Remark {
    QString summary;
    QString detail = {};
    QString hint = {};
};

} // namespace playbench
