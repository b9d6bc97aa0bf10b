#pragma once

#include "models/engine/grading/intake/StudentList.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The open class list and its chosen assignment column. Both are remembered for each marking file.
class StudentListFile : public QObject {
    Q_OBJECT

public:
    /// The list is read in the background, by `tasks`.
    explicit StudentListFile(TaskQueue& tasks) : m_tasks(tasks) {}

    /// Reads a class list. On failure, sets problem() and keeps the previous list.
    void open(const QString& path, const QString& column = {});

    /// Reads the file again, and selects the assignment column with this name.
    void chooseColumn(const QString& name);

    void close();

    /// Remembers the open list for this marking file, or opens the remembered list if none is open.
    /// An empty path closes the list without forgetting it.
    void associateWithMarking(const QString& markingPath);

    const QString& path() const { return m_path; }
    const std::shared_ptr<const StudentList>& list() const { return m_list; }
    QString column() const; ///< the chosen assignment's heading, or empty
    const QString& problem() const { return m_problem; }

signals:
    /// Emitted when a list is opened or closed, fails to open, or gets another column.
    void changed();

private:
    TaskQueue::Work reading(const QString& path, const QString& column);
    void clear();
    void remember();

    TaskQueue& m_tasks;
    QString m_path;
    QString m_key; // the settings key for the current marking file
    std::shared_ptr<const StudentList> m_list;
    QString m_problem;
};

} // namespace playbench
