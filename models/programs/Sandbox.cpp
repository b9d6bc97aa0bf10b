#include "models/programs/Sandbox.h"

#include "models/programs/Process.h"
#include "models/programs/Tools.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <unistd.h>

namespace playbench {
namespace {

/// Threads count too, and a JVM needs about twenty.
constexpr int sandboxProcessCap = 48;
constexpr std::uint64_t sandboxDiskCap = 16 * mebibyte;

void giveToNobody(const QString& folder) {
    QStringList paths{folder};
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        paths << entries.next();
    }
    for (const QString& path : paths) {
        if (lchown(QFile::encodeName(path).constData(), nobodyId, nobodyId) != 0) {
            throw StartError("Cannot hand '" + path +
                             "' to the sandbox: " + qt_error_string(errno) + ".");
        }
    }
}

QStringList systemMounts(const QString& program) {
    const QString jdk = QDir::cleanPath(program + "/../..");
    QStringList folders{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache"};
    if (jdk != "/") {
        folders << jdk;
    }
    // Debian's JDK keeps its configuration under /etc, behind links.
    for (const QFileInfo& configuration : QDir("/etc").entryInfoList({"java*"}, QDir::Dirs)) {
        folders << configuration.filePath();
    }
    QStringList mounts;
    for (const QString& folder : folders) {
        mounts << "--ro-bind-try" << folder << folder;
    }
    return mounts;
}

QString probeSandbox() {
    const QString javac = findJavaCompiler();
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return "bubblewrap is not installed (on Debian: apt install bubblewrap)";
    }
    const QTemporaryDir folder;
    try {
        const Launch launch{
            javac,
            {"-J-Xmx64m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-version"},
            folder.path()};
        const Finished probe = runToEnd(sandboxed(launch), std::chrono::seconds(30), Control());
        return probe.status == 0 ? QString()
                                 : "bubblewrap does not work here (" +
                                       (probe.output + probe.errors).simplified() + ")";
    } catch (const StartError& error) {
        return error.what();
    }
}

} // namespace

Launch sandboxed(Launch launch) {
    if (geteuid() == 0) {
        giveToNobody(launch.folder);
    }
    QStringList arguments{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                          "ALL"};
    arguments << "--proc" << "/proc" << "--dev" << "/dev" << "--remount-ro" << "/dev";
    arguments << "--size" << QString::number(sandboxDiskCap) << "--tmpfs" << "/tmp";
    arguments << systemMounts(launch.program);
    arguments << "--ro-bind" << launch.folder << "/submission";
    arguments << "--remount-ro" << "/" << "--chdir" << "/submission";
    // Set inside, where the count starts from zero, and not outside, among all of the user's own.
    arguments << "/usr/bin/prlimit" << QString("--nproc=%1").arg(sandboxProcessCap)
              << QString("--fsize=%1").arg(sandboxDiskCap);
    launch.arguments = arguments << "--" << launch.program << launch.arguments;
    launch.program = "bwrap";
    launch.folder = "/";
    launch.untrusted = true;
    return launch;
}

QString sandboxProblem() {
    static const QString problem = probeSandbox();
    return problem;
}

void requireSandbox() {
    if (const QString problem = sandboxProblem(); !problem.isEmpty()) {
        throw StartError("Submissions are run in a sandbox, but " + problem +
                         ". To run them with all of your own rights, give --no-sandbox, or tick "
                         "the box on the Class page.");
    }
}

} // namespace playbench
