#pragma once

#include "models/engine/grading/intake/StudentList.h"

#include <QObject>

#include <memory>

namespace playbench {

/// The open class list and its chosen assignment column. Both are remembered for each marking file.
class StudentListFile : public QObject {
    Q_OBJECT

public:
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
    void remember();

    QString m_path;
    QString m_key; // the settings key for the current marking file
    std::shared_ptr<const StudentList> m_list;
    QString m_problem;
};

} // namespace playbench
