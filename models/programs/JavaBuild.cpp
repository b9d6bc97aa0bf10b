#include "models/programs/JavaBuild.h"

#include "models/programs/Process.h"
#include "models/programs/Tools.h"

#include <QDir>
#include <QTemporaryDir>

namespace playbench {
namespace {

using SourceFiles = QMap<QString, QByteArray>;

/// These programs run for a second or so, and start 1.6 times faster without the JVM's defaults.
/// Its warnings would go to standard output; Java 8 does not know the flag that stops them.
const QStringList jvmFlags{"-XX:+IgnoreUnrecognizedVMOptions",
                           "-Xlog:disable",
                           "-Xmx256m",
                           "-XX:+UseSerialGC",
                           "-XX:TieredStopAtLevel=1",
                           "-XX:-UsePerfData",
                           "-XX:-OmitStackTraceInFastThrow",
                           "-Dfile.encoding=UTF-8",
                           "-Djava.awt.headless=true"};

Launch jdkLaunch(const QString& tool, const QStringList& arguments, const QString& folder) {
    return {QFileInfo(findJavaCompiler()).dir().filePath(tool),
            arguments,
            folder,
            {{"LC_ALL", "C.UTF-8"}, {"MALLOC_ARENA_MAX", "2"}},
            512 * mebibyte};
}

const SourceFiles& kitSources() {
    static const SourceFiles sources = [] {
        SourceFiles found;
        for (const QFileInfo& file : QDir(":/kit").entryInfoList()) {
            found[file.fileName()] = readWholeFile(file.filePath());
        }
        return found;
    }();
    return sources;
}

/// Sources go to a scratch folder that is removed at once, so the kit's never stay on disk.
void compileJava(const SourceFiles& files, const QString& title, const QString& against,
                 const QString& into, Confinement confinement, const Control& control) {
    const QTemporaryDir scratch;
    const QString classes = scratch.filePath("classes");
    if (!scratch.isValid() || !QDir().mkpath(classes)) {
        throw StartError("Cannot make a scratch folder: " + scratch.errorString() + ".");
    }
    if (!against.isEmpty()) {
        copyFiles(against, classes);
    }
    QStringList arguments;
    for (const QString& flag : jvmFlags) {
        arguments << "-J" + flag;
    }
    arguments << "-proc:none" << "-encoding" << "UTF-8" << "-g" << "-nowarn" << "-cp" << "classes"
              << "-d" << "classes";
    arguments << "-XDstringConcat=inline"; // the newer way costs each JVM a slow start
    for (const auto& [name, content] : files.asKeyValueRange()) {
        writeWholeFile(scratch.filePath(name), content);
        arguments << name;
    }
    Launch launch = jdkLaunch("javac", arguments, scratch.path());
    launch.mergeErrors = true;
    const Finished javac = runToEnd(
        confinement == Confinement::Sandboxed ? sandboxed(launch, Access::Writable) : launch,
        std::chrono::seconds(60), control);
    // Status 1 is javac's verdict on the code. Anything else is not the student's mistake.
    if (javac.status == 1 && javac.output.contains(".java:")) {
        throw CompileError(title, javac.output);
    }
    if (javac.status != 0) {
        throw StartError("javac " + QString(javac.status ? "failed" : "took over a minute") +
                         " on " + title + ". " + javac.output.left(2000).trimmed());
    }
    copyFiles(classes, into);
}

QString compiledKit(const Control& control) {
    static std::mutex once; // or every thread of a first run would compile it
    const std::scoped_lock guard(once);
    return cachedFolder("kit-" + kitStamp(), [&](const QString& folder) {
        try {
            compileJava(kitSources(), "Playbench's Java kit", {}, folder, Confinement::Unconfined,
                        control);
        } catch (const CompileError&) {
            throw StartError("This javac cannot compile Playbench's Java kit. Install a JDK, "
                             "version 8 or later.");
        }
    });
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
    return contentKey(kitSources().values() << toolStamp(findJavaCompiler())).toLatin1();
}

void requireJava(Confinement confinement, const Control& control) {
    if (confinement == Confinement::Sandboxed) {
        requireSandbox();
    }
    compiledKit(control);
}

JavaBuild::JavaBuild(const JavaSource& root, const std::vector<JavaSource>& others,
                     Confinement confinement, const Control& control)
    : m_confinement(confinement) {
    QSet<QString> knownTypes = kitTypes();
    std::vector<JavaSource> helpers;
    for (const JavaSource& other : others) {
        if (!other.types.isEmpty() && !kitTypes().contains(other.types.front())) {
            helpers.push_back(other);
        }
        knownTypes.unite({other.types.begin(), other.types.end()});
    }
    m_sources = reachedFrom(root, helpers);

    SourceFiles files;
    for (const JavaSource& source : m_sources) {
        files[source.fileName()] = source.unpackaged(knownTypes).toUtf8();
    }
    requireJava(confinement, control);
    m_folder = cachedFolder(
        "java-" + contentKey(files.values() << kitStamp()), [&](const QString& folder) {
            compileJava(files, root.fileName(), compiledKit(control), folder, confinement, control);
        });
}

Launch JavaBuild::launch(const QStringList& classAndArguments) const {
    const QStringList arguments = jvmFlags + QStringList{"-cp", "."} + classAndArguments;
    if (m_confinement == Confinement::Unconfined) {
        return jdkLaunch("java", arguments, m_folder);
    }
    // A copy, because the sandbox's user may not be able to reach our cache.
    const auto copy = std::make_shared<QTemporaryDir>();
    if (!copy->isValid()) {
        throw StartError("Cannot make a scratch folder: " + copy->errorString() + ".");
    }
    copyFiles(m_folder, copy->path());
    Launch confined = sandboxed(jdkLaunch("java", arguments, copy->path()), Access::ReadOnly);
    confined.keepAlive = copy;
    return confined;
}

} // namespace playbench
