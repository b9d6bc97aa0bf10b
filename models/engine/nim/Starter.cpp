#include "models/engine/nim/Starter.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/NewFiles.h"
#include "rules/text/Text.h"

#include <QDir>

namespace playbench {

QStringList starterLanguages() {
    return {"python", "java", "cpp"};
}

QString writeStarter(const QString& language, const QString& folder) {
    const QString chosen = language.toLower().replace("c++", "cpp");
    if (!starterLanguages().contains(chosen)) {
        throw InputError("Unknown language " + inQuotes(language.toStdString()) +
                         ". Choose python, java or cpp.");
    }
    const QDir target(folder);
    const QFileInfo player = QDir(":/starters/" + chosen).entryInfoList().front();
    const QByteArray readme =
        readWholeFile(":/starters/README.md").replace("PLAYER_FILE", player.fileName().toUtf8());
    const QMap<QString, QByteArray> files{
        {target.filePath(player.fileName()), readWholeFile(player.filePath())},
        {target.filePath("README.md"), readme}};
    writeNewFiles(folder, files);
    return target.filePath(player.fileName());
}

} // namespace playbench
