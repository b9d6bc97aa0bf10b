#include "models/engine/nim/players/PlayerBuild.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/java/Upload.h"
#include "models/engine/process/Process.h"
#include "models/engine/process/ScratchFolder.h"
#include "models/engine/process/Tools.h"
#include "models/engine/text/Wording.h"
#include "models/platform/Platform.h"

#include <QDir>
#include <QRegularExpression>

namespace playbench {
namespace {

void runCompiler(Launch launch, const QFileInfo& source, const JobControl& control) {
    launch.folder = source.path();
    launch.mergeErrors = true;
    launch.memoryCap = 4096 * mebibyte;
    const ProcessResult compiler = runToEnd(launch, std::chrono::minutes(2), control);
    if (compiler.status != 0) {
        throw CompileError(source.fileName(), compiler.status
                                                  ? compiler.output
                                                  : "The compiler took over two minutes.");
    }
}

/// Adds the file, and the local headers that it includes, to `contents`. A change to any of them
/// means compiling again.
void collectIncluded(const QFileInfo& file, QMap<QString, QByteArray>& contents) {
    static const QRegularExpression include("#\\s*include\\s*\"([^\"]+)\"");
    if (file.isFile() && !contents.contains(file.canonicalFilePath())) {
        const QString text = contents[file.canonicalFilePath()] = readWholeFile(file.filePath());
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            collectIncluded(QFileInfo(file.dir(), match.captured(1)), contents);
        }
    }
}

/// Returns the usual class name of a game's player, such as "TowerNimPlayer".
QString usualPlayerClass(const NimRules& game) {
    return qString(game.javaClass) + "Player";
}

/// Returns the sources that declare a player. A Tower Nim player must have the class name that the
/// exercise sets. Another game's player may have any name.
std::vector<JavaSource> findPlayers(const std::vector<JavaSource>& sources, const NimRules& game) {
    std::vector<JavaSource> players = candidatesFor(usualPlayerClass(game), sources);
    if (!players.empty() || game.isTower()) {
        return players;
    }
    for (const JavaSource& source : sources) {
        if (source.outline.names.contains(qString(game.javaClass)) &&
            source.outline.methods.contains("getMove") &&
            std::ranges::none_of(players, std::bind_front(&JavaSource::isCopyOf, &source))) {
            players.push_back(source);
        }
    }
    return players;
}

void refuseOtherGames(const JavaSource& player, const NimRules& game, const QString& owner) {
    const auto isNamed = [&](const NimRules* one) {
        return player.outline.names.contains(qString(one->javaClass));
    };
    if (const auto games = nimGames(); !isNamed(&game) && std::ranges::any_of(games, isNamed)) {
        throw OtherGameError(owner, **std::ranges::find_if(games, isNamed), game);
    }
}

JavaBuild prepareJavaFile(const QString& path, const NimRules& game, const JavaKit& kit,
                          JavaCompiler& compiler, Confinement confinement,
                          const JobControl& control) {
    const QFileInfo file(path);
    if (file.size() > largestSourceFile) {
        throw StartError(file.fileName() + " is larger than 1 MiB, the limit for a source file.");
    }
    std::vector<JavaSource> sources{{file.fileName(), readWholeFile(path)}};
    if (!sources.front().text.contains("getMove")) {
        throw StartError(file.fileName() + " has no getMove, so it is not a player. Check how that "
                                           "method's name is spelt, or choose another file.");
    }
    for (const QFileInfo& other :
         file.dir().entryInfoList({"*.java"}, QDir::Files | QDir::Readable)) {
        if (other != file && other.size() <= largestSourceFile) {
            sources.emplace_back(other.fileName(), readWholeFile(other.filePath()));
        }
    }
    if (confinement == Confinement::Sandboxed && !sandboxProblem(control).isEmpty()) {
        confinement = Confinement::Unconfined;
    }
    compiler.outline(sources, confinement, control);
    const JavaSource player = sources.front();
    refuseOtherGames(player, game, file.fileName());
    // If an old copy declares the same class, prefer the file that is named after the class.
    std::ranges::stable_partition(sources, [](const JavaSource& source) {
        return source.path == source.outline.types.value(0) + ".java";
    });
    return compiler.compile(playerTarget(player, sources, game, kit), confinement, control);
}

JavaBuild prepareSubmission(const QString& path, const NimRules& game, const JavaKit& kit,
                            JavaCompiler& compiler, Confinement confinement,
                            const JobControl& control) {
    Upload upload = readUpload(path);
    if (!upload.problems.isEmpty()) {
        throw StartError(upload.name + ": " + upload.problems.join(' '));
    }
    compiler.outline(upload.sources, confinement, control);
    const std::vector<JavaSource> players = playersAmong(upload.sources, game, upload.name);
    if (players.size() != 1) {
        throw StartError(upload.name +
                         (players.empty()
                              ? " holds no " + usualPlayerClass(game) + ".java."
                              : " holds differing versions of " + usualPlayerClass(game) + ": " +
                                    pathsOf(players) + "."));
    }
    return compiler.compile(playerTarget(players.front(), upload.sources, game, kit), confinement,
                            control);
}

} // namespace

OtherGameError::OtherGameError(const QString& player, const NimRules& writtenFor,
                               const NimRules& wanted)
    : StartError(QString("%1 is written for %2, so it cannot play %3. Choose that game, or add "
                         "--game %4 to the command.")
                     .arg(player, qString(writtenFor.title), qString(wanted.title),
                          qString(writtenFor.name))),
      game(&writtenFor) {}

QString summaryOf(const StartError& error) {
    if (const auto* other = dynamic_cast<const OtherGameError*>(&error)) {
        return QObject::tr("is written for %1").arg(qString(other->game->title));
    }
    return dynamic_cast<const CompileError*>(&error) != nullptr ? QObject::tr("does not compile")
                                                                : QObject::tr("cannot be started");
}

JavaKit kitFor(const NimRules& game) {
    static const JavaKit towerKit = readFolder(":/exercises/tower-nim/kit", "*.java");
    JavaKit kit = towerKit;
    if (!game.isTower()) {
        kit.removeIf(
            [](const JavaKit::iterator& file) { return file.key().startsWith("TowerNim"); });
        kit.insert(readFolder(":/games/" + qString(game.name), "*.java"));
    }
    return kit;
}

std::vector<JavaSource> playersAmong(const std::vector<JavaSource>& sources, const NimRules& game,
                                     const QString& owner) {
    std::vector<JavaSource> players = findPlayers(sources, game);
    for (const NimRules* other : nimGames()) {
        if (players.empty() && !findPlayers(sources, *other).empty()) {
            throw OtherGameError(owner, *other, game);
        }
    }
    if (players.size() == 1) {
        refuseOtherGames(players.front(), game, owner);
    }
    return players;
}

JavaTarget playerTarget(const JavaSource& source, const std::vector<JavaSource>& others,
                        const NimRules& game, const JavaKit& kit) {
    const QStringList& types = source.outline.types;
    const QString usual = usualPlayerClass(game);
    const QString namesake =
        types.contains(source.fileType()) ? source.fileType() : types.value(0, usual);
    return {types.contains(usual) ? usual : namesake, source, others, kit};
}

QList<FileRole> filesOf(const PlayerSpec& player) {
    using enum PlayerSpec::Kind;
    QStringList parts = player.command; // any word may be a file's name
    if (player.kind == Cpp) {
        QMap<QString, QByteArray> included;
        collectIncluded(QFileInfo(player.path), included);
        parts = included.keys();
    } else if (player.kind == Java || player.kind == Python) {
        const QDir folder = QFileInfo(player.path).dir();
        for (const QString& name : folder.entryList({player.kind == Java ? "*.java" : "*.py"})) {
            parts << folder.filePath(name);
        }
    }
    QList<FileRole> files;
    for (const QString& part : std::as_const(parts)) {
        if (QFileInfo(part).isFile()) {
            files.append({part, "a player's file"});
        }
    }
    return files << FileRole{player.path, "a player"};
}

Launch preparePython(const QString& path, const JobControl& control) {
    const QString python = findPython();
    const QString checkSyntax = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                                "'rb').read(), sys.argv[1], 'exec')";
    runCompiler({python, {"-I", "-X", "utf8", "-c", checkSyntax, QFileInfo(path).fileName()}},
                QFileInfo(path), control);
    return {python, {"-u", "-B", "-X", "utf8", path}};
}

Launch prepareCpp(const QString& path, const JobControl& control) {
    const QString compiler = findCppCompiler();
    const QFileInfo source(path);
    QMap<QString, QByteArray> contents;
    collectIncluded(source, contents);
    const QString key = "cpp-" + contentKey(contents.values() << toolStamp(compiler));
    const QString name = "player" + platform::conventions().programSuffix;
    std::optional<QByteArray> program = cachedValue(key);
    if (!program) {
        const auto output = makeScratchFolder({});
        runCompiler({compiler,
                     {"-std=c++20", "-O2", "-o", output->filePath(name), "-x", "c++",
                      "./" + source.fileName()}},
                    source, control);
        program = readWholeFile(output->filePath(name));
        cacheValue(key, *program);
    }
    // Some computers run nothing from their temporary folder.
    const QString cache = cacheFolder();
    const auto folder =
        makeScratchFolder({{name, *program}}, cache.isEmpty() ? QDir::tempPath() : cache);
    return {.program = folder->filePath(name), .keepAlive = folder};
}

JavaBuild prepareJava(const PlayerSpec& player, const JavaKit& kit, const PlayerOptions& rules,
                      const JobControl& control) {
    JavaCompiler compiler(rules.libraries);
    const auto prepare =
        player.kind == PlayerSpec::Kind::Java ? prepareJavaFile : prepareSubmission;
    return prepare(player.path, *rules.game, kit, compiler, rules.confinement, control);
}

} // namespace playbench
