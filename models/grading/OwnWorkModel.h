#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/marks/Marks.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/support/FileWatcher.h"
#include "models/support/JobWatcher.h"

namespace playbench {

/// The grader's checks on one student's work in progress.
class OwnWorkModel : public QObject {
    Q_OBJECT

public:
    OwnWorkModel();

    /// A Java file, a folder or a zip. Its exercise is recognised, and none of its code is run.
    void open(const QString& path);

    void chooseExercise(const ExerciseChoice& choice);

    /// Checks it now, and again on every save. The exercise takes the parameters that it has.
    void check(const QMap<QString, std::uint64_t>& parameters);

    /// Lets later checks run with no sandbox. Other people's work is not covered by this.
    void allowUnconfined();

    /// Ends a check that is under way, and those on later saves.
    void stop();

    const QString& path() const { return m_path; }
    const ExerciseChoice& choice() const { return m_choice; }
    bool isChecking() const {
        return m_checksOnSave && (m_job.isWatching() || m_loading.isWatching());
    }
    bool checksOnSave() const { return m_checksOnSave; }

    /// Nothing until the exercise has been loaded.
    const std::optional<MarkingScheme>& marking() const { return m_marking; }

    /// Of the last check that ended; or nothing, and perhaps a failure.
    const std::optional<Marks>& marks() const { return m_marks; }
    const QString& failure() const { return m_failure; }

    /// Not empty once it is known that nothing can run until allowUnconfined() is called.
    const QString& whyNoSandbox() const { return m_whyNoSandbox; }

signals:
    void changed();

private:
    void load();
    void start();
    void poll();
    void noteFailure(const std::exception_ptr& failure);

    Confinement m_confinement = Confinement::Sandboxed;
    QString m_whyNoSandbox;
    QString m_path;
    ExerciseChoice m_choice{firstExerciseName};
    QMap<QString, std::uint64_t> m_parameters;
    bool m_checksOnSave = false;
    std::optional<MarkingScheme> m_marking;
    std::optional<Marks> m_marks;
    QString m_failure;
    FileWatcher m_watcher;
    std::shared_ptr<JavaCompiler> m_compiler; // warm for as long as saves are checked
    std::unique_ptr<Job<bool>> m_warming;
    WatchedJob<std::shared_ptr<const Exercise>> m_loading;
    WatchedJob<std::optional<Marks>> m_job;
};

} // namespace playbench
