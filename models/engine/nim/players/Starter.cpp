#include "models/engine/nim/players/Starter.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/NewFiles.h"
#include "models/engine/text/Wording.h"

#include <QDir>
#include <QMap>

namespace playbench {

QString writeStarter(const QString& language, const QString& folder, const NimRules& game) {
    const QString chosen = language.toLower().replace("c++", "cpp");
    const QMap<QString, QString> fileNames{{"python", "player.py"},
                                           {"java", qString(game.javaClass) + "Player.java"},
                                           {"cpp", "player.cpp"}};
    if (!fileNames.contains(chosen)) {
        throw inputError("Unknown language " + inQuotes(language) +
                         ". Choose python, java or cpp.");
    }
    const QString name = fileNames.value(chosen);
    const QString source = ":/starters/" + chosen + '/' + name;
    if (!QFileInfo::exists(source)) {
        throw InputError(std::string(game.title) + " has no Java classes. Choose python or cpp.");
    }
    // The starters are written for Tower Nim, so replace its words with this game's.
    const auto inThisGame = [&](QString text) {
        return text.replace("Tower Nim", qString(game.title))
            .replace("\"tower\"", '"' + qString(game.name) + '"')
            .replace("top pile", qString(game.firstPile) + " pile")
            .toUtf8();
    };
    QString readme =
        readWholeFile(game.isTower() ? ":/starters/README.md" : ":/starters/README-other-games.md");
    readme.replace("MOVE_RULE", rulesText(game)).replace("GAME_NAME", qString(game.name));
    const QDir target(folder);
    writeNewFiles(
        folder, {{target.filePath(name), inThisGame(readWholeFile(source))},
                 {target.filePath("README.md"), inThisGame(readme.replace("PLAYER_FILE", name))}});
    return target.filePath(name);
}

} // namespace playbench
