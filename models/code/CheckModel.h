#pragma once

#include "models/code/MyWork.h"
#include "models/code/ResultListModel.h"
#include "models/engine/code/WorkCheck.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The grader's checks on the student's own work.
class CheckModel : public QObject {
    Q_OBJECT

public:
    /// A row of the list: the items that fail for one cause, a remark, or one other item.
    struct Entry {
        QString title;
        QString description;
        Outcome outcome;
    };

    /// `exercise` is the one to begin with, unless the work is for another.
    CheckModel(std::shared_ptr<MyWork> work, QString exercise);

    MyWork& myWork() const { return *m_work; }
    const QString& exercise() const { return m_exercise; }
    void chooseExercise(const QString& exercise);

    /// Checks it now, and again on every save. The exercise takes the parameters that it has.
    /// Where there is known to be no sandbox, this gives the permission to run without one.
    void check(const QMap<QString, std::uint64_t>& parameters);

    /// Ends a check that is under way, and those on later saves.
    void stop();

    bool isChecking() const { return m_checksOnSave && m_isBusy; }
    bool checksOnSave() const { return m_checksOnSave; }

    /// Null until the exercise has been loaded.
    const std::shared_ptr<const Exercise>& loaded() const { return m_loaded; }

    /// Of the last check that ended; or nothing, and perhaps a failure.
    const std::optional<WorkCheck>& result() const { return m_result; }
    const QString& failure() const { return m_failure; }

    /// Not empty once it is known that a check would run with no sandbox.
    const QString& whyNoSandbox() const { return m_whyNoSandbox; }

    /// Failures come first. Before any check, it has what the exercise asks for.
    ResultListModel* list() { return &m_list; }
    const Entry* currentEntry() const;

signals:
    void changed();

private:
    void reopen(bool recognisesExercise);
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
    WorkChecker m_checker; // only tasks use it
    TaskQueue m_tasks;
};

} // namespace playbench
