#pragma once

#include "models/engine/grading/Marks.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/support/FileWatcher.h"
#include "models/support/JobWatcher.h"
#include "models/support/SandboxChoice.h"

namespace playbench {

/// The grader's checks on one student's work in progress.
class OwnWorkModel : public QObject {
    Q_OBJECT

public:
    explicit OwnWorkModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox = {});

    /// A Java file, a folder or a zip. Runs nothing.
    void open(const QString& path);

    /// Checks it now, and again on every save.
    void check(const GradingSettings& settings);

    /// Ends a check that is under way, and those on later saves.
    void stop();

    const QString& path() const { return m_path; }
    const MarkingScheme& marking() const { return m_marking; }
    bool isChecking() const { return m_job.isWatching(); }
    bool checksOnSave() const { return static_cast<bool>(m_job); }

    /// Of the last check that ended; or nothing, and perhaps a failure.
    const std::optional<Marks>& marks() const { return m_marks; }
    const QString& failure() const { return m_failure; }

signals:
    void changed();

private:
    void start();
    void poll();

    SandboxChoice m_sandbox;
    QString m_path;
    MarkingScheme m_marking;
    std::optional<Marks> m_marks;
    QString m_failure;
    FileWatcher m_watcher;
    std::shared_ptr<JavaCompiler> m_compiler; // warm for as long as saves are checked
    std::unique_ptr<Job<bool>> m_warming;
    WatchedJob<std::optional<Marks>> m_job;
};

} // namespace playbench
