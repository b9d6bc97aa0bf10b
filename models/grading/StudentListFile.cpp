#include "models/grading/StudentListFile.h"

#include "models/engine/files/Cache.h"
#include "models/engine/text/RulesText.h"
#include "models/support/SettingsStore.h"
#include "rules/text/InputError.h"

#include <QFileInfo>

namespace playbench {

void StudentListFile::open(const QString& path, const QString& column) {
    m_tasks.run(reading(path, column));
}

void StudentListFile::chooseColumn(const QString& name) {
    m_tasks.add([this, name] { return m_list ? reading(m_path, name) : TaskQueue::Work(); });
}

TaskQueue::Work StudentListFile::reading(const QString& path, const QString& column) {
    return [this, path, column](const JobControl&) -> TaskQueue::Finish {
        try {
            const auto list = std::make_shared<StudentList>(path);
            if (list->assignments.isEmpty() || list->assignmentNames().contains(column)) {
                list->chooseColumn(column);
            }
            return [this, path, list] {
                m_list = list;
                m_path = QFileInfo(path).absoluteFilePath();
                m_problem.clear();
                remember();
                emit changed();
            };
        } catch (const InputError& error) {
            return [this, problem = messageOf(error)] {
                m_problem = problem;
                emit changed();
            };
        }
    };
}

void StudentListFile::close() {
    m_tasks.then([this] { clear(); });
}

void StudentListFile::clear() {
    m_list.reset();
    m_path.clear();
    m_problem.clear();
    remember();
    emit changed();
}

void StudentListFile::associateWithMarking(const QString& markingPath) {
    const QString key =
        markingPath.isEmpty()
            ? QString()
            : "class-lists/" + contentKey({QFileInfo(markingPath).absoluteFilePath().toUtf8()});
    if (std::exchange(m_key, key) == key) {
        return;
    }
    if (key.isEmpty()) {
        clear();
    } else if (m_list) {
        remember();
    } else if (const QStringList stored = SettingsStore::value(key).toStringList();
               !stored.isEmpty()) {
        m_tasks.add([this, key, stored] {
            return key == m_key && !m_list ? reading(stored.front(), stored.value(1))
                                           : TaskQueue::Work();
        });
    }
}

QString StudentListFile::column() const {
    return m_list && m_list->markColumn ? m_list->headings[*m_list->markColumn] : QString();
}

void StudentListFile::remember() {
    if (!m_key.isEmpty()) {
        SettingsStore::setValue(m_key, m_list ? QStringList{m_path, column()} : QVariant());
    }
}

} // namespace playbench
