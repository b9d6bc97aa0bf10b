#include "models/grading/MarkingFile.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/RulesText.h"

#include <QDir>

namespace playbench {

MarkingFile::MarkingFile() {
    connect(&m_watcher, &FileWatcher::saved, this, [this] {
        if (differsOnDisk()) {
            emit editedElsewhere();
        }
    });
}

void MarkingFile::follow(const QString& path) {
    if (path != m_path) {
        m_path = path;
        forgetEdits(); // they were meant for the other file
    }
    m_onDisk = QFile::exists(path) ? readWholeFile(path) : QByteArray();
    m_watcher.watch({path});
}

void MarkingFile::close() {
    follow({});
    forgetEdits();
}

MarkingScheme MarkingFile::open(const QString& path,
                                const std::shared_ptr<const Exercise>& exercise) {
    MarkingScheme marking = readMarking(path, exercise);
    follow(path);
    for (const Edit& edit : m_unsaved) {
        edit(marking);
    }
    return marking;
}

void MarkingFile::save(const MarkingScheme& marking) {
    if (m_path.isEmpty() || differsOnDisk()) {
        const QString cause =
            m_path.isEmpty()
                ? tr("This class's marking file could not be read, so changes are not saved.")
                : tr("Another program has changed '%1', so it was not saved over.").arg(m_path);
        throw runtimeError(tr("%1 Fix it, or choose File > Save marking as.").arg(cause));
    }
    QFileInfo(m_path).dir().mkpath(".");
    saveAs(m_path, marking);
}

void MarkingFile::saveAs(const QString& path, const MarkingScheme& marking) {
    writeMarking(path, marking);
    if (!m_recoveryPath.isEmpty() && QFileInfo(m_recoveryPath) != QFileInfo(path)) {
        QFile::remove(m_recoveryPath);
    }
    follow(path);
    forgetEdits();
}

void MarkingFile::writeRecoveryCopy(const QString& newPath, const MarkingScheme& marking) {
    const QString path = m_recoveryPath.isEmpty() ? newPath : m_recoveryPath;
    try {
        QFileInfo(path).dir().mkpath(".");
        writeMarking(path, marking);
    } catch (const std::runtime_error&) {
        return; // isRecoverable() tells
    }
    m_recoveryPath = path;
    m_editsInCopy = m_unsaved.size();
}

void MarkingFile::forgetEdits() {
    m_unsaved.clear();
    m_recoveryPath.clear();
    m_editsInCopy = 0;
}

bool MarkingFile::differsOnDisk() const {
    QFile file(m_path);
    return !m_path.isEmpty() && file.open(QIODevice::ReadOnly) &&
           file.read(m_onDisk.size() + 1) != m_onDisk;
}

} // namespace playbench
