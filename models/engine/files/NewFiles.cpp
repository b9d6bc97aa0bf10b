#include "models/engine/files/NewFiles.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/OutputFile.h"
#include "rules/text/Text.h"

#include <QDir>

namespace playbench {

void writeNewFiles(const QString& folder, const QMap<QString, QByteArray>& files) {
    const bool isAllThere =
        std::ranges::all_of(files.keys(), qOverload<const QString&>(&QFileInfo::exists));
    for (const auto& [path, content] : files.asKeyValueRange()) {
        // Some of our own files may be all that an interrupted attempt left.
        if (QFileInfo::exists(path) &&
            (isAllThere || !QFileInfo(path).isFile() || readWholeFile(path) != content)) {
            throw InputError("'" + path.toStdString() +
                             "' is there already, and nothing was written. Choose a new folder.");
        }
    }
    if (!QDir(folder).mkpath(".")) {
        throw std::runtime_error("Cannot make the folder '" + folder.toStdString() + "'.");
    }
    for (const auto& [path, content] : files.asKeyValueRange()) {
        OutputFile file(path);
        file.write(content.toStdString());
        file.commit();
    }
}

} // namespace playbench
