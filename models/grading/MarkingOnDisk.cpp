#include "models/grading/MarkingOnDisk.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/RulesText.h"

#include <QDir>

namespace playbench {

bool MarkingOnDisk::hasChanged() const {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) &&
           file.read(bytes.size() + 1) != bytes;
}

void MarkingOnDisk::save(const MarkingScheme& marking) {
    if (path.isEmpty() || hasChanged()) {
        const QString cause =
            path.isEmpty()
                ? QObject::tr(
                      "This class's marking file could not be read, so changes are not saved.")
                : QObject::tr("Another program has changed '%1', so it was not saved over.")
                      .arg(path);
        throw runtimeError(QObject::tr("%1 Fix it, or choose File > Save marking as.").arg(cause));
    }
    QFileInfo(path).dir().mkpath(".");
    saveAs(QString(path), marking);
}

void MarkingOnDisk::saveAs(const QString& newPath, const MarkingScheme& marking) {
    writeMarking(newPath, marking);
    if (!recoveryPath.isEmpty() && QFileInfo(recoveryPath) != QFileInfo(newPath)) {
        QFile::remove(recoveryPath);
    }
    *this = {newPath, readWholeFile(newPath)};
}

bool MarkingOnDisk::writeRecoveryCopy(const QString& newPath, const MarkingScheme& marking) {
    const QString copy = recoveryPath.isEmpty() ? newPath : recoveryPath;
    try {
        QFileInfo(copy).dir().mkpath(".");
        writeMarking(copy, marking);
    } catch (const std::runtime_error&) {
        return false;
    }
    recoveryPath = copy;
    return true;
}

LoadedMarking::LoadedMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise)
    : file{path} {
    try {
        MarkingScheme read = readMarking(path, exercise);
        file.bytes = readWholeFile(path);
        marking = std::move(read);
    } catch (const std::exception& error) {
        problem = messageOf(error);
    }
}

} // namespace playbench
