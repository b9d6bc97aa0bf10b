#include "models/programs/JavaKit.h"

#include "models/programs/Process.h"
#include "models/programs/Tools.h"
#include "models/storage/Cache.h"
#include "models/storage/WholeFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace playbench {
namespace {

/// These programs run for a second or so, and start 1.6 times faster without the JVM's defaults.
/// Its warnings would go to standard output. A JDK passes over the flags that it is too old for.
const QStringList jvmFlags{"-XX:+IgnoreUnrecognizedVMOptions",
                           "-Xlog:disable",
                           "-Xmx256m",
                           "-Xmn16m",
                           "-XX:+UseSerialGC",
                           "-XX:TieredStopAtLevel=1",
                           "-XX:-UsePerfData",
                           "-XX:-OmitStackTraceInFastThrow",
                           "-Dfile.encoding=UTF-8",
                           "-Djava.awt.headless=true"};

/// The newer way of joining strings costs each JVM a slow start.
const QStringList javacOptions{"-proc:none", "-g", "-nowarn", "-XDstringConcat=inline", "-cp", "."};

/// The compiler's own classes, ready parsed, which spare it a third of its start from JDK 13 on.
const QString compilerArchive = "javac.jsa";

Launch jdkLaunch(const QString& tool, const QStringList& arguments, const QString& folder) {
    return {QFileInfo(findJavaCompiler()).dir().filePath(tool),
            arguments,
            folder,
            {{"LC_ALL", "C.UTF-8"}, {"MALLOC_ARENA_MAX", "2"}},
            512 * mebibyte};
}

const QMap<QString, QByteArray>& kitSources() {
    static const QMap<QString, QByteArray> sources = [] {
        QMap<QString, QByteArray> found;
        for (const QFileInfo& file : QDir(":/kit").entryInfoList()) {
            found[file.fileName()] = readWholeFile(file.filePath());
        }
        return found;
    }();
    return sources;
}

std::shared_ptr<const QTemporaryDir> scratchCopyOf(const QString& folder) {
    const auto copy = std::make_shared<const QTemporaryDir>();
    if (!copy->isValid()) {
        throw StartError("Cannot make a scratch folder: " + copy->errorString() + ".");
    }
    copyFiles(folder, copy->path());
    return copy;
}

/// The sources hold a perfect player, so they do not stay on disk.
void compileKit(const QString& into, const Control& control) {
    const auto sources = scratchCopyOf(":/kit");
    const auto runJavac = [&](QStringList flags) {
        Launch launch =
            jdkLaunch("javac",
                      flags.replaceInStrings(QRegularExpression("^"), "-J") + javacOptions +
                          QStringList{"-encoding", "UTF-8", "-d", into} + kitSources().keys(),
                      sources->path());
        launch.mergeErrors = true;
        return runToEnd(launch, std::chrono::minutes(2), control);
    };
    const QString archive = into + '/' + compilerArchive;
    if (runJavac(jvmFlags + QStringList{"-XX:ArchiveClassesAtExit=" + archive}).status == 0) {
        return;
    }
    // A JDK that has no archive of its own refuses to make ours.
    QFile::remove(archive);
    if (const Finished javac = runJavac(jvmFlags); javac.status != 0) {
        throw StartError("This javac cannot compile Playbench's Java kit, which needs a JDK of "
                         "version 8 or later. " +
                         javac.output.left(2000).trimmed());
    }
}

} // namespace

const QSet<QString>& kitTypes() {
    static const QSet<QString> types = [] {
        QSet<QString> names;
        for (const QString& file : kitSources().keys()) {
            names << QFileInfo(file).baseName();
        }
        return names;
    }();
    return types;
}

QByteArray kitStamp() {
    static const QByteArray sources = contentKey(kitSources().values()).toLatin1();
    return contentKey({sources, toolStamp(findJavaCompiler())}).toLatin1();
}

QString compiledKit(const Control& control) {
    static std::mutex once; // or every thread of a first run would compile it
    const std::scoped_lock guard(once);
    return cachedFolder("kit-" + kitStamp(),
                        [&](const QString& folder) { compileKit(folder, control); });
}

void requireJava(Confinement confinement, const Control& control) {
    if (confinement == Confinement::Sandboxed) {
        requireSandbox();
    }
    compiledKit(control);
}

Launch javaLaunch(const QString& classes, const QStringList& arguments, Confinement confinement) {
    const QStringList all = jvmFlags + QStringList{"-cp", "."} + arguments;
    if (confinement == Confinement::Unconfined) {
        return jdkLaunch("java", all, classes);
    }
    // A copy, because the sandbox's user may not be able to reach our cache.
    const auto copy = scratchCopyOf(classes);
    Launch confined = sandboxed(jdkLaunch("java", all, copy->path()));
    confined.keepAlive = copy;
    return confined;
}

Launch compilerLaunch(Confinement confinement, const Control& control) {
    const QString kit = compiledKit(control);
    QStringList arguments = QStringList{"PlaybenchCompiler"} + javacOptions;
    if (QDir(kit).exists(compilerArchive)) {
        arguments.prepend("-XX:SharedArchiveFile=" + compilerArchive);
    }
    return javaLaunch(kit, arguments, confinement);
}

} // namespace playbench
