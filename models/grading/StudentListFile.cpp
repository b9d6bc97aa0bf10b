#include "models/grading/StudentListFile.h"

#include "models/engine/files/Cache.h"
#include "models/engine/text/RulesText.h"
#include "models/support/SettingsStore.h"
#include "rules/text/InputError.h"

#include <QFileInfo>

namespace playbench {

void StudentListFile::open(const QString& path, const QString& column) {
    try {
        auto list = std::make_shared<StudentList>(path);
        if (list->assignments.isEmpty() || list->assignmentNames().contains(column)) {
            list->chooseColumn(column);
        }
        m_list = std::move(list);
        m_path = QFileInfo(path).absoluteFilePath();
        m_problem.clear();
        remember();
    } catch (const InputError& error) {
        m_problem = messageOf(error);
    }
    emit changed();
}

void StudentListFile::chooseColumn(const QString& name) {
    open(QString(m_path), name);
}

void StudentListFile::close() {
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
        close();
    } else if (m_list) {
        remember();
    } else if (const QStringList stored = SettingsStore::value(key).toStringList();
               !stored.isEmpty()) {
        open(stored.front(), stored.value(1));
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
