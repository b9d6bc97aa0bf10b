#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/marks/Marks.h"
#include "models/engine/code/OwnWork.h"

namespace playbench {

/// What the checks found in one student's work.
struct WorkCheck {
    struct Failure {
        QString item;
        Outcome outcome;
    };

    /// One thing to mend, and the items that fail because of it.
    struct Mend {
        QStringList items;
        Outcome outcome;
    };

    WorkCheck(MarkingScheme checkedBy, const Submission& work, const Assessment& assessment);

    MarkingScheme marking;
    Marks marks;
    std::vector<JavaSource> sources; ///< those that counted come first
    std::vector<Failure> failures;   ///< one for each failed check, in the order to mend them in
    int javaNeeded;

    /// The failures, with those of one cause taken together.
    std::vector<Mend> mends() const;

    /// "65 of 100", or "93 of 100, plus 10 extra".
    QString totalText() const;

    /// What costs nothing but is worth knowing.
    QList<Remark> remarks() const;
};

/// Checks one student's work again and again, with the exercise loaded and javac warm. One thread
/// at a time may use it. Calls throw InputError, StartError and Stopped.
class WorkChecker {
public:
    /// Runs none of the student's code. `exercise` is as ExerciseChoice::exercise.
    std::shared_ptr<const Exercise> load(const QString& exercise, const OwnWork& work,
                                         const JobControl& control);

    /// The exercise takes those of the parameters that it has.
    WorkCheck check(const QString& exercise, const OwnWork& work,
                    const QMap<QString, std::uint64_t>& parameters, const JobControl& control);

    /// A result from the cache has not started javac, which the next save will need.
    void warmUp(Confinement confinement, const JobControl& control);

private:
    QStringList m_loadedFor;
    std::shared_ptr<const Exercise> m_exercise;
    std::optional<JavaCompiler> m_compiler;
    JdkPicker m_jdk;
};

/// The towers that a student's player is checked on, unless others are chosen.
inline constexpr std::uint64_t checkedPiles = 5;
inline constexpr std::uint64_t checkedMaxSize = 9;

/// What a student means by choosing this path. A provided class or a test stands for its project.
struct ChosenWork {
    /// `usual` is the exercise to try first. Throws InputError when there is no such path.
    ChosenWork(const QString& chosenPath, const QString& usual);

    QString path;
    QString exercise; ///< empty when the files' names fit none
};

} // namespace playbench
