#include "models/engine/process/ScratchFolder.h"

#include "models/engine/files/FileWalk.h"
#include "models/platform/Launch.h"

namespace playbench {

std::shared_ptr<const QTemporaryDir> makeScratchFolder(const FileContents& files,
                                                       const QString& parent) {
    const auto require = [&](bool succeeded, const QString& cause) {
        if (!succeeded) {
            throw MachineError(QString("Cannot write in the temporary folder '%1': %2. Make room "
                                       "there, or set %3 to another folder.")
                                   .arg(parent, cause, platform::conventions().temporaryVariable));
        }
    };
    constexpr auto forAll =
        QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    auto folder = std::make_shared<const QTemporaryDir>(parent + "/playbench-XXXXXX");
    require(folder->isValid(), folder->errorString());
    for (const auto& [name, content] : files.asKeyValueRange()) {
        QFile file(folder->filePath(name));
        const QString inner = QFileInfo(file).path();
        QDir().mkpath(inner);
        const bool written = file.open(QIODevice::WriteOnly) &&
                             file.write(content) == content.size() && file.flush();
        require(written, file.errorString());
        for (const QString& path : {folder->path(), inner, file.fileName()}) {
            QFile::setPermissions(path, forAll);
        }
    }
    return folder;
}

FileContents readFolder(const QString& folder, const QString& pattern,
                        QDirIterator::IteratorFlags flags) {
    FileContents files;
    for (QDirIterator found(folder, {pattern}, QDir::Files, flags); found.hasNext();) {
        const QString path = found.next();
        files[QDir(folder).relativeFilePath(path)] = readWholeFile(path);
    }
    return files;
}

} // namespace playbench
