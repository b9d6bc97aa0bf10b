#pragma once

#include "models/engine/grading/intake/StudentList.h"

#include <QObject>

#include <memory>

namespace playbench {

/// The class list that is open, and its assignment. It comes back with its marking file.
class StudentListFile : public QObject {
    Q_OBJECT

public:
    /// A failure is told by problem(), and leaves the list as it was.
    void open(const QString& path, const QString& column = {});
    void chooseColumn(const QString& name);
    void close();

    /// From now on the list is remembered with this marking. With none open, that marking's is
    /// opened. Empty text closes the list, and leaves it remembered.
    void goWith(const QString& markingPath);

    const QString& path() const { return m_path; }
    const std::shared_ptr<const StudentList>& list() const { return m_list; }
    QString column() const; ///< empty until it is chosen
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void remember();

    QString m_path;
    QString m_key; // in the settings
    std::shared_ptr<const StudentList> m_list;
    QString m_problem;
};

} // namespace playbench
