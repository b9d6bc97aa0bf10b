#pragma once

#include "models/code/MyWork.h"
#include "models/code/ResultListModel.h"
#include "models/engine/code/WorkCheck.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Runs the grader's checks on a student's own work in the background, and lists the results.
class CheckModel : public QObject {
    Q_OBJECT

public:
    /// One row of the result list: a group of items that fail for one cause, a remark, or a single
    /// item.
    struct Entry {
        QString title;
        QString description;
        Outcome outcome;
    };

    /// Starts with `exercise`, unless the chosen work is recognised as another exercise.
    CheckModel(std::shared_ptr<MyWork> work, QString exercise);

    MyWork& myWork() const { return *m_work; }
    const QString& exercise() const { return m_exercise; }
    void chooseExercise(const QString& exercise);

    /// Checks the work now and after every save. Parameters that the exercise lacks are ignored. If
    /// whyNoSandbox() is not empty, calling this permits running without a sandbox.
    void check(const QMap<QString, std::uint64_t>& parameters);

    /// Cancels the running check, and stops checking after each save.
    void stop();

    bool isChecking() const { return m_checksOnSave && m_isBusy; }
    bool checksOnSave() const { return m_checksOnSave; }

    /// Returns the exercise, or null until it has been loaded.
    const std::shared_ptr<const Exercise>& loaded() const { return m_loaded; }

    /// Returns the result of the last finished check, or nullopt if there is none.
    const std::optional<WorkCheck>& result() const { return m_result; }

    /// Returns the error that stopped the last load or check, or an empty string.
    const QString& failure() const { return m_failure; }

    /// Returns why no sandbox is available, or an empty string if no such problem is known.
    const QString& whyNoSandbox() const { return m_whyNoSandbox; }

    /// Returns the result rows, failures first. Before any check, the rows are the exercise's
    /// items.
    ResultListModel* list() { return &m_list; }

    /// Returns the entry of the list's current row, or null if the list is empty.
    const Entry* currentEntry() const;

signals:
    void changed();

private:
    /// Clears the result and loads the exercise again, first detecting which it is if asked to.
    void reopen(bool recognisesExercise);
    /// Detects which exercise the student's work is for, in the background, and then loads it.
    void recognise();
    void start();
    void fillList();

    std::shared_ptr<MyWork> m_work;
    QString m_exercise;
    bool m_mustRecognise = false;
    QMap<QString, std::uint64_t> m_parameters;
    bool m_checksOnSave = false;
    bool m_isBusy = false;
    std::shared_ptr<const Exercise> m_loaded;
    std::optional<WorkCheck> m_result;
    QString m_failure;
    QString m_whyNoSandbox;
    std::vector<Entry> m_entries;
    ResultListModel m_list;
    /// Used only by background tasks.
    std::shared_ptr<WorkChecker> m_checker = std::make_shared<WorkChecker>();
    TaskQueue m_tasks;
};

} // namespace playbench
