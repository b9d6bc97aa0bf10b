#include "models/engine/nim/players/PlayerSpec.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaSource.h"
#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QFileInfo>
#include <QMap>

namespace playbench {
namespace {

/// Splits a command as a shell would, by spaces, quotes and backslashes, but expands nothing. A
/// backslash is not an escape on systems where it separates paths.
QStringList commandWords(const QString& line) {
    QStringList words;
    bool inWord = false;
    QChar quote;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar character = line[i];
        if (character.isSpace() && quote.isNull()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote.isNull() ? character == '"' || character == '\'' : character == quote) {
            quote = quote.isNull() ? character : QChar();
        } else if (character == '\\' && character != QDir::separator() && i + 1 < line.size() &&
                   (quote.isNull() || (quote == '"' && QString("\"\\").contains(line[i + 1])))) {
            words.back() += line[++i];
        } else {
            words.back() += character;
        }
    }
    if (!quote.isNull() || words.isEmpty()) {
        throw inputError(words.isEmpty()
                             ? "cmd: needs a command after it, as in 'cmd:node player.js'."
                             : "A closing quote is missing in " + inQuotes(line) + ".");
    }
    return words;
}

PlayerSpec::Kind kindBySuffix(const QFileInfo& file) {
    using enum PlayerSpec::Kind;
    static const QMap<QString, PlayerSpec::Kind> bySuffix{
        {"py", Python}, {"java", Java}, {"cpp", Cpp}, {"cc", Cpp}, {"cxx", Cpp}};
    const bool isProgram = file.suffix() == "jar" && file.isExecutable();
    return isArchiveName(file.fileName()) && !isProgram
               ? Submission
               : bySuffix.value(file.suffix().toLower(), Executable);
}

PlayerSpec::Kind kindOf(const QFileInfo& file) {
    using enum PlayerSpec::Kind;
    if (file.isDir()) {
        return Submission;
    }
    const auto kind = kindBySuffix(file);
    if (!file.isFile() || (kind == Executable && !file.isExecutable())) {
        throw inputError(inQuotes(file.fileName()) +
                         " is not a .py, .java, .cpp or .zip file, and not executable. To run it "
                         "through another program, write 'cmd:PROGRAM FILE'.");
    }
    return kind;
}

} // namespace

PlayerSpec::PlayerSpec(const QString& text) {
    const QString typed = text.trimmed();
    if (typed.startsWith("cmd:")) {
        kind = Kind::Command;
        command = commandWords(typed.mid(4));
        name = typed.mid(4).trimmed();
        return;
    }
    const QString given = QDir::fromNativeSeparators(typed);
    const QFileInfo file(given.startsWith("~/") ? QDir::homePath() + given.mid(1) : given);
    const bool looksLikePath = given.contains('/') || given.contains('.');
    if (!file.exists() && looksLikePath && !typed.startsWith("noisy-")) {
        throw inputError("There is no player file '" + typed + "'.");
    }
    // A built-in's name wins over a file of that name, which ./perfect still reaches.
    if (!file.exists() || (!looksLikePath && findBuiltInPlayer(text.toStdString()))) {
        try {
            builtIn = parseBuiltInPlayer(text.toStdString());
        } catch (const InputError& error) {
            throw inputError(messageOf(error) + " For your own, give the path of its file.");
        }
        name = qString(toText(*builtIn));
        return;
    }

    const QFileInfoList starters =
        QDir(file.filePath()).entryInfoList({"player.py", "player.cpp"}, QDir::Files);
    if (file.isDir() && starters.size() == 1) {
        throw inputError("A folder is taken as a Java submission. Name the file: '" +
                         starters.front().filePath() + "'.");
    }
    kind = kindOf(file);
    path = QDir::cleanPath(file.absoluteFilePath());
    name = QFileInfo(path).fileName();
}

void PlayerSpec::checkCanPlay(const PositionFactory& positions) const {
    if (builtIn) {
        playbench::checkCanPlay(*builtIn, positions);
    } else {
        outsidePilesRange.check(positions.piles());
    }
}

const NimRules* gameOfPlayerFile(const QString& path) {
    QFile file(path);
    const QString text = path.endsWith(".java") && file.open(QIODevice::ReadOnly)
                             ? JavaSource({}, file.read(largestSourceFile)).text
                             : QString();
    const auto games = nimGames();
    const auto found = std::ranges::find_if(games, [&](const NimRules* game) {
        return text.contains("Player<" + qString(game->javaClass) + '>');
    });
    return found == games.end() ? nullptr : *found;
}

bool isPlayerFile(const QString& path) {
    const QFileInfo file(path);
    if (file.suffix() == "java" && !file.fileName().contains("Player")) {
        QFile source(path);
        return !file.fileName().startsWith("PureStack") && source.open(QIODevice::ReadOnly) &&
               JavaSource({}, source.read(largestSourceFile)).text.contains("getMove");
    }
    const PlayerSpec::Kind kind = kindBySuffix(file);
    return kind != PlayerSpec::Kind::Executable && kind != PlayerSpec::Kind::Submission;
}

} // namespace playbench
