#include "models/programs/PlayerBuild.h"

#include "models/programs/Process.h"
#include "models/programs/Tools.h"
#include "models/programs/Upload.h"
#include "models/storage/Cache.h"
#include "models/storage/WholeFile.h"

#include <QDir>
#include <QRegularExpression>

namespace playbench {
namespace {

void runCompiler(Launch launch, const QFileInfo& source, const Control& control) {
    launch.folder = source.path();
    launch.mergeErrors = true;
    launch.memoryCap = 4096 * mebibyte;
    const Finished compiler = runToEnd(launch, std::chrono::minutes(2), control);
    if (compiler.status != 0) {
        throw CompileError(source.fileName(), compiler.status
                                                  ? compiler.output
                                                  : "The compiler took over two minutes.");
    }
}

/// The file, and the headers of its own that it includes: a change to any means compiling again.
void collectIncluded(const QFileInfo& file, QMap<QString, QByteArray>& contents) {
    static const QRegularExpression include("#\\s*include\\s*\"([^\"]+)\"");
    if (file.isFile() && !contents.contains(file.canonicalFilePath())) {
        const QString text = contents[file.canonicalFilePath()] = readWholeFile(file.filePath());
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            collectIncluded(QFileInfo(file.dir(), match.captured(1)), contents);
        }
    }
}

} // namespace

Launch preparePython(const QString& path, const Control& control) {
    const QString python = findPython();
    const QString checkSyntax = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                                "'rb').read(), sys.argv[1], 'exec')";
    runCompiler({python, {"-I", "-c", checkSyntax, QFileInfo(path).fileName()}}, QFileInfo(path),
                control);
    return {python, {"-u", "-B", path}};
}

Launch prepareCpp(const QString& path, const Control& control) {
    const QString compiler = findCppCompiler();
    const QFileInfo source(path);
    QMap<QString, QByteArray> contents;
    collectIncluded(source, contents);
    const QString folder = cachedFolder(
        "cpp-" + contentKey(contents.values() << toolStamp(compiler)), [&](const QString& into) {
            runCompiler({compiler,
                         {"-std=c++20", "-O2", "-o", into + "/player", "-x", "c++",
                          "./" + source.fileName()}},
                        source, control);
        });
    return {folder + "/player"};
}

JavaBuild prepareJavaFile(const QString& path, const Control& control) {
    const QFileInfo file(path);
    if (file.size() > largestSourceFile) {
        throw StartError(file.fileName() + " is larger than 1 MiB, the limit for a source file.");
    }
    const JavaSource player(file.fileName(), readWholeFile(path));
    if (!player.words.contains("getMove")) {
        throw StartError(file.fileName() +
                         " has no getMove, so it is not a player. Choose TowerNimPlayer.java.");
    }
    std::vector<JavaSource> neighbours;
    for (const QFileInfo& other :
         file.dir().entryInfoList({"*.java"}, QDir::Files | QDir::Readable)) {
        if (other != file && other.size() <= largestSourceFile) {
            neighbours.emplace_back(other.fileName(), readWholeFile(other.filePath()));
        }
    }
    // Where an old copy declares the same class, the file that bears the class's name is meant.
    std::ranges::stable_partition(
        neighbours, [](const JavaSource& source) { return source.path == source.fileName(); });
    JavaCompiler compiler(Confinement::Unconfined);
    return {player, neighbours, compiler, control};
}

JavaBuild prepareSubmission(const QString& path, Confinement confinement, const Control& control) {
    const Upload upload = readUpload(path);
    const std::vector<JavaSource> players = upload.candidatesFor("TowerNimPlayer");
    if (!upload.problems.isEmpty()) {
        throw StartError(upload.name + ": " + upload.problems.join(' '));
    }
    if (players.size() != 1) {
        throw StartError(upload.name + (players.empty()
                                            ? " holds no TowerNimPlayer.java."
                                            : " holds differing versions of TowerNimPlayer: " +
                                                  pathsOf(players) + "."));
    }
    JavaCompiler compiler(confinement);
    return {players.front(), upload.sources, compiler, control};
}

QString playerClassOf(const JavaSource& source) {
    return source.types.isEmpty() || source.types.contains("TowerNimPlayer") ? "TowerNimPlayer"
                                                                             : source.types.front();
}

} // namespace playbench
