#include "models/engine/files/NewFiles.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/OutputFile.h"
#include "models/engine/text/RulesText.h"

#include <QDir>

namespace playbench {

void writeNewFiles(const QString& folder, const QMap<QString, QByteArray>& files) {
    const bool isAllThere =
        std::ranges::all_of(files.keys(), qOverload<const QString&>(&QFileInfo::exists));
    for (const auto& [path, content] : files.asKeyValueRange()) {
        // Allow the identical files that an interrupted attempt left, unless all of them are there.
        if (QFileInfo::exists(path) &&
            (isAllThere || !QFileInfo(path).isFile() || readWholeFile(path) != content)) {
            throw inputError("'" + path +
                             "' is there already, and nothing was written. Choose a new folder.");
        }
    }
    if (!QDir(folder).mkpath(".")) {
        throw runtimeError("Cannot make the folder '" + folder + "'.");
    }
    for (const auto& [path, content] : files.asKeyValueRange()) {
        OutputFile file(path);
        file.write(content);
        file.commit();
    }
}

} // namespace playbench
