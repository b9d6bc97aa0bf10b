#include "models/engine/java/JavaHarness.h"

#include "models/engine/files/Archive.h"
#include "models/engine/files/Cache.h"
#include "models/engine/process/Process.h"
#include "models/engine/process/ScratchFolder.h"
#include "models/engine/process/Tools.h"
#include "models/platform/Platform.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace playbench {
namespace {

/// Most of our JVMs run for under a second, and start much faster without the default settings.
/// Logging is off because it would go to standard output. An old JDK ignores flags that it lacks.
const QStringList jvmFlags{
    "-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable",
    "-XX:-PrintWarnings", // or the JVM's own warnings count as a student's printing
    "-Xms32m",            // or a warm compiler fills all of the heap with garbage
    QString("-Xmx%1m").arg(javaHeapMebibytes), "-XX:SoftRefLRUPolicyMSPerMB=0", "-Xmn16m",
    "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow", "-Dsun.reflect.inflationThreshold=1000000",
    // These make a mark the same on every computer.
    "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dline.separator=\n",
    "-Djava.awt.headless=true"};

/// Our classes are packed in jars, because a JVM keeps a jar open. A loose class file is opened on
/// first use, and a failure then would be blamed on the student.
const QString harnessJar = "harness.jar";
const QString kitJar = "kit.jar";

Launch jdkLaunch(const Jdk& jdk, const QString& tool, const QStringList& arguments,
                 const QString& folder, QStringList classPath) {
    // Java 8 keeps the compiler's classes in a jar of their own.
    if (const QString tools = jdk.home + "/lib/tools.jar"; QFile::exists(tools)) {
        classPath << tools;
    }
    return {jdk.tool(tool), QStringList{"-cp", classPath.join(QDir::listSeparator())} + arguments,
            folder,         {{"LC_ALL", "C.UTF-8"}, {"MALLOC_ARENA_MAX", "2"}},
            512 * mebibyte, javaThreadCap};
}

/// Returns the folders that the sandbox must be able to read to run this JDK.
QStringList jdkFolders(const Jdk& jdk) {
    QStringList folders;
    // Not the whole folder, since a JDK may have been unpacked among the user's own files.
    for (const char* part : {"/bin", "/lib", "/conf", "/jre"}) {
        folders << jdk.home + part;
    }
    // Debian's JDK keeps its configuration under /etc, behind links.
    for (const QFileInfo& configuration : QDir("/etc").entryInfoList({"java*"}, QDir::Dirs)) {
        folders << configuration.filePath();
    }
    return folders;
}

QString probeSandbox(const Jdk& jdk, const JobControl& control) {
    const Launch java{.program = jdk.tool("java"),
                      .arguments = {"-Xmx32m", "-XX:+UseSerialGC", "-version"},
                      .threadCap = javaThreadCap};
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return platform::conventions().whyNoBubblewrap;
    }
    const ProcessResult probe =
        runToEnd(sandboxed(java, jdkFolders(jdk)), std::chrono::seconds(30), control);
    return probe.status == 0 ? QString() : bubblewrapFailure(probe.output + probe.errors);
}

/// Returns why the sandbox does not work, or an empty string. It is tested once, with any JDK.
QString sandboxProblemWith(const Jdk& jdk, const JobControl& control) {
    static const QString problem = probeSandbox(jdk, control); // tried again if it was stopped
    return problem;
}

FileContents harnessSources(bool withCourseKit) {
    FileContents sources = withCourseKit
                               ? readFolder(":/course", "*.java", QDirIterator::Subdirectories)
                               : FileContents();
    sources.insert(readFolder(":/harness", "*.java"));
    for (const QFileInfo& exercise : QDir(":/exercises").entryInfoList()) {
        sources.insert(readFolder(exercise.filePath() + "/checks", "*.java"));
    }
    return sources;
}

/// Compiles our Java into the harness jar and the kit jar. The kit has its own jar, because a
/// user's library may come before it on the class path.
FileContents compileHarness(const Jdk& jdk, const JobControl& control) {
    const FileContents sources = harnessSources(jdk.feature() >= firstCourseKitJava);
    const auto folder = makeScratchFolder(sources);
    // The newer way of joining strings costs each JVM a slow start.
    const QStringList options{
        "-proc:none", "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", "."};
    Launch launch =
        jdkLaunch(jdk, "javac",
                  QStringList(jvmFlags).replaceInStrings(QRegularExpression("^"), "-J") + options +
                      sources.keys(),
                  folder->path(), {"."});
    launch.mergeErrors = true;
    if (const ProcessResult javac = runToEnd(launch, std::chrono::minutes(2), control);
        javac.status != 0) {
        throw MachineError(QString("javac cannot compile Playbench's own Java in '%1'. It needs "
                                   "room there, and a JDK of version 8 or later. %2")
                               .arg(platform::scratchParent(), javac.output.section('\n', 0, 0)));
    }
    QMap<QString, FileContents> classes{{kitJar, {{"META-INF/MANIFEST.MF", {}}}}};
    const FileContents compiled =
        readFolder(folder->path(), "*.class", QDirIterator::Subdirectories);
    for (const auto& [path, bytes] : compiled.asKeyValueRange()) {
        classes[path.startsWith("comp1110/") ? kitJar : harnessJar][path] = bytes;
    }
    return {{harnessJar, packArchive(harnessJar, classes[harnessJar]).value()},
            {kitJar, packArchive(kitJar, classes[kitJar]).value()}};
}

FileContents harnessJars(const Jdk& jdk, const JobControl& control) {
    const auto keyOf = [&](const QString& jar) { return jar + '-' + harnessStamp(jdk); };
    const auto harness = cachedValue(keyOf(harnessJar));
    if (const auto kit = cachedValue(keyOf(kitJar)); harness && kit) {
        return {{harnessJar, *harness}, {kitJar, *kit}};
    }
    const FileContents jars = compileHarness(jdk, control);
    for (const auto& [jar, bytes] : jars.asKeyValueRange()) {
        cacheValue(keyOf(jar), bytes);
    }
    return jars;
}

/// Returns the folder of the harness jars, which all JVMs of this JDK share. It is outside the
/// cache, which the sandbox's user cannot read.
std::shared_ptr<const QTemporaryDir> harnessFolder(const Jdk& jdk, const JobControl& control) {
    static std::mutex mutex;
    static QMap<QString, std::shared_ptr<const QTemporaryDir>> byJdk;
    const std::scoped_lock guard(mutex);
    auto& folder = byJdk[jdk.home];
    if (!folder || !QFile::exists(folder->filePath(harnessJar))) {
        folder = makeScratchFolder(harnessJars(jdk, control));
    }
    return folder;
}

} // namespace

QByteArray harnessStamp(const Jdk& jdk) {
    static const QByteArray sources = contentKey(harnessSources(true).values()).toLatin1();
    return contentKey({sources, jdk.version.toUtf8(), toolStamp(jdk.tool("javac"))}).toLatin1();
}

QString sandboxProblem(const JobControl& control) {
    return sandboxProblemWith(findJdk(control), control);
}

void requireJava(const Jdk& jdk, Confinement confinement, const JobControl& control) {
    if (confinement == Confinement::Sandboxed && !sandboxProblemWith(jdk, control).isEmpty()) {
        throw NoSandbox(sandboxProblemWith(jdk, control));
    }
}

QString tooOldForCourseKitText(const Jdk& jdk) {
    return QString("Balloons needs Java %1 or later, and this is Java %2. %3")
        .arg(QString::number(firstCourseKitJava), jdk.version, newerJdkAdvice());
}

QStringList javaFlags(Confinement confinement, const QString& jdkFolder) {
    const QString folder = jdkFolder.isEmpty() ? chosenJdk() : jdkFolder;
    QStringList flags = folder.isEmpty() ? QStringList() : QStringList{"--jdk", folder};
    if (confinement == Confinement::Unconfined) {
        flags << "--no-sandbox";
    }
    return flags;
}

Launch harnessLaunch(const QString& mainClass, const JavaLibraries& libraries,
                     Confinement confinement, const JobControl& control) {
    const Jdk& jdk = libraries.jdk(control);
    std::vector<std::shared_ptr<const QTemporaryDir>> folders;
    QStringList folderPaths;
    QStringList classPath;
    // On Windows, java reads its command line in the ANSI code page, which may not hold the name of
    // the temporary folder. So paths start from the working folder, two levels below that one.
    const auto addJars = [&](const std::shared_ptr<const QTemporaryDir>& folder,
                             const QStringList& jars) {
        if (!folderPaths.contains(folder->path())) {
            folders.push_back(folder);
            folderPaths << folder->path();
        }
        for (const QString& jar : jars) {
            classPath << "../../" + QDir(folder->path()).dirName() + '/' + jar;
        }
    };
    const auto harness = harnessFolder(jdk, control);
    const bool isKitFirst = !libraries.courseVersion.loadsOn(jdk);
    addJars(harness, isKitFirst ? QStringList{harnessJar, kitJar} : QStringList{harnessJar});
    if (libraries.folder) {
        addJars(libraries.folder, libraries.names);
    }
    addJars(harness, isKitFirst ? QStringList() : QStringList{kitJar});

    const bool isSandboxed = confinement == Confinement::Sandboxed;
    const QString home = isSandboxed ? "/tmp" : "..";
    QStringList flags = jvmFlags;
    flags << "-Djava.io.tmpdir=" + home << "-Duser.home=" + home;
    if (jdk.feature() >= firstClasslessJava) {
        flags << "--enable-preview";
    }
    Launch launch = jdkLaunch(jdk, "java", flags << "playbench." + mainClass, {}, classPath);
    if (!isSandboxed) {
        folders.push_back(makeScratchFolder({}));
        QDir(folders.back()->path()).mkdir("work");
        launch.folder = folders.back()->filePath("work");
    }
    launch.keepAlive = std::make_shared<decltype(folders)>(folders);
    return isSandboxed ? sandboxed(launch, jdkFolders(jdk), folderPaths) : launch;
}

} // namespace playbench
