#include "models/engine/process/Sandbox.h"

#include <QFileInfo>

namespace playbench {
namespace {

/// Threads count too, and a JVM needs about twenty.
constexpr int sandboxProcessCap = 48;
constexpr std::uint64_t sandboxDiskCap = 16 * mebibyte;

const QStringList systemPaths{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache"};

} // namespace

bool isSystemPath(const QString& path) {
    return systemPaths.contains(QFileInfo(path).canonicalFilePath().section('/', 0, 1));
}

Launch sandboxed(Launch launch, const QStringList& readable) {
    QStringList arguments{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                          "ALL"};
    arguments << "--proc" << "/proc" << "--dev" << "/dev" << "--remount-ro" << "/dev";
    arguments << "--size" << QString::number(sandboxDiskCap) << "--tmpfs" << "/tmp";
    for (const QString& path : systemPaths + readable) {
        arguments << "--ro-bind-try" << path << path;
    }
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

} // namespace playbench
