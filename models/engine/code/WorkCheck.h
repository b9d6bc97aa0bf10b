#pragma once

#include "models/engine/code/OwnWork.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// The marks and failures from checking one student's work.
struct WorkCheck {
    /// A failed check: the name of the graded item, and what went wrong.
    struct Failure {
        QString item;
        Outcome outcome;
    };

    /// One problem for the student to fix, and the items that fail because of it.
    struct Fix {
        QStringList items;
        Outcome outcome;
    };

    WorkCheck(MarkingScheme checkedBy, const Submission& work, const Assessment& assessment);

    MarkingScheme marking;
    Marks marks;
    std::vector<JavaSource> sources; ///< the graded files come first
    std::vector<Failure> failures;   ///< one for each failed check, in the order to fix them
    /// The newer Java version that the work seems to need, or 0.
    int javaNeeded;

    /// Returns the failures grouped by cause, and any style violations, in the order to fix them.
    std::vector<Fix> fixes() const;

    /// Returns the total as text, such as "65 of 100" or "93 of 100, plus 10 extra".
    QString totalText() const;

    /// Returns the notes about the work that cost no points.
    QList<Remark> remarks() const;
};

/// Checks one student's work repeatedly, caching the loaded exercise and keeping javac running.
/// Only one thread at a time may use it. Its methods throw InputError, StartError and Stopped.
class WorkChecker {
public:
    /// Loads an exercise by built-in name or folder, or returns the cached one. Runs no student
    /// code.
    std::shared_ptr<const Exercise> load(const QString& exercise, const OwnWork& work,
                                         const JobControl& control);

    /// Compiles, runs and marks the work. Parameters that the exercise lacks are ignored.
    WorkCheck check(const QString& exercise, const OwnWork& work,
                    const QMap<QString, std::uint64_t>& parameters, const JobControl& control);

    /// Starts javac ahead of the next save, because a cached result does not start it.
    void warmUp(Confinement confinement, const JobControl& control);

private:
    QStringList m_exerciseKey;
    std::shared_ptr<const Exercise> m_exercise;
    std::optional<JavaCompiler> m_compiler;
    JdkPicker m_jdk;
};

/// The default limits of the towers that a student's Nim player is checked on.
inline constexpr std::uint64_t checkedPiles = 5;
inline constexpr std::uint64_t checkedMaxSize = 9;

/// Resolves a path that a student chose to their work and its exercise. Choosing a provided class
/// or a test file selects the whole project.
struct ChosenWork {
    /// Detects the exercise, trying `usual` first. Throws InputError if the path does not exist.
    ChosenWork(const QString& chosenPath, const QString& usual);

    QString path;
    QString exercise; ///< empty if the file names match no exercise
};

} // namespace playbench
