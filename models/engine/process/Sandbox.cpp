#include "models/engine/process/Sandbox.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench {
namespace {

const QStringList systemPaths{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache"};

} // namespace

NoSandbox::NoSandbox(const QString& cause)
    : MachineError("Submissions are run in a sandbox, but " + cause +
                   ". To run them with full access to your files, give --no-sandbox, or tick the "
                   "box on the Grade page."),
      m_cause(cause) {}

QString bubblewrapFailure(const QString& output) {
    static const QList<std::pair<QRegularExpression, QString>> knownCauses{
        {QRegularExpression("--size"), "It must be version 0.7 or later, and not setuid"},
        {QRegularExpression("uid map|RTM_NEWADDR"),
         "AppArmor is blocking it, as on Ubuntu 24.04. An administrator can install "
         "apparmor-profiles, copy bwrap-userns-restrict from /usr/share/apparmor/extra-profiles to "
         "/etc/apparmor.d, and run 'systemctl reload apparmor'"},
        {QRegularExpression("new namespace|mount proc|pivot_root|make / slave"),
         "It needs user namespaces, which containers such as Docker's forbid. Run Playbench "
         "outside the container, or have an administrator allow them"}};
    QString failure = "bubblewrap does not work here (" + output.simplified() + ")";
    for (const auto& [symptom, advice] : knownCauses) {
        if (output.contains(symptom)) {
            return failure + ". " + advice;
        }
    }
    return failure;
}

bool isSystemPath(const QString& path) {
    return systemPaths.contains(QFileInfo(path).canonicalFilePath().section('/', 0, 1));
}

Launch sandboxed(Launch launch, const QStringList& readable, const QStringList& scratchFolders) {
    QStringList arguments{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                          "ALL"};
    arguments << "--proc" << "/proc" << "--dev" << "/dev" << "--remount-ro" << "/dev";
    arguments << "--size" << QString::number(sandboxDiskCap) << "--tmpfs" << "/tmp";
    for (const QString& path : systemPaths + readable) {
        arguments << "--ro-bind-try" << path << path;
    }
    for (const QString& folder : scratchFolders) {
        arguments << "--ro-bind" << folder << '/' + QFileInfo(folder).fileName();
    }
    arguments << "--dir" << "/tmp/work" << "--chdir" << "/tmp/work";
    arguments << "--remount-ro" << "/";
    // Set the limits inside the sandbox, where the user's other processes are not counted.
    arguments << "/usr/bin/prlimit" << QString("--nproc=%1").arg(launch.threadCap)
              << QString("--fsize=%1").arg(sandboxDiskCap);
    launch.arguments = arguments << "--" << launch.program << launch.arguments;
    launch.program = "bwrap";
    launch.folder = "/";
    launch.untrusted = true;
    return launch;
}

} // namespace playbench
