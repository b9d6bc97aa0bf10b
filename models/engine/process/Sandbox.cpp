#include "models/engine/process/Sandbox.h"

#include "models/engine/java/Jdk.h"
#include "models/engine/process/Process.h"

#include <QDir>
#include <QStandardPaths>

namespace playbench {
namespace {

/// Threads count too, and a JVM needs about twenty.
constexpr int sandboxProcessCap = 48;
constexpr std::uint64_t sandboxDiskCap = 16 * mebibyte;

QStringList systemMounts() {
    QStringList folders{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache"};
    // Not the whole folder, since a JDK may have been unpacked among the user's own files.
    for (const char* part : {"/bin", "/lib", "/conf", "/jre"}) {
        folders << findJdk().home + part;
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
    const Launch java{findJdk().tool("java"), {"-Xmx32m", "-XX:+UseSerialGC", "-version"}};
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return "bubblewrap is not installed (on Debian: apt install bubblewrap)";
    }
    try {
        const Finished probe = runToEnd(sandboxed(java), std::chrono::seconds(30), JobControl());
        return probe.status == 0 ? QString()
                                 : "bubblewrap does not work here (" +
                                       (probe.output + probe.errors).simplified() + ")";
    } catch (const MachineError&) {
        throw;
    } catch (const StartError& error) {
        return error.what();
    }
}

} // namespace

Launch sandboxed(Launch launch) {
    QStringList arguments{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                          "ALL"};
    arguments << "--proc" << "/proc" << "--dev" << "/dev" << "--remount-ro" << "/dev";
    arguments << "--size" << QString::number(sandboxDiskCap) << "--tmpfs" << "/tmp";
    arguments << systemMounts();
    if (!launch.folder.isEmpty()) {
        arguments << "--ro-bind" << launch.folder << "/playbench" << "--chdir" << "/playbench";
    }
    arguments << "--remount-ro" << "/";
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
