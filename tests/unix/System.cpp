#include "tests/support/System.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>

namespace playbench::test {

void prepareSystem() {}

Ran runInShell(const QString& line) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PATH", QFileInfo(PLAYBENCH_PROGRAM).path() + ':' + variables.value("PATH"));
    QProcess shell;
    shell.setProcessEnvironment(variables);
    shell.setWorkingDirectory(QDir::rootPath());
    shell.start("/bin/sh", {"-c", line});
    return finish(shell);
}

void interrupt(const QProcess& process) {
    kill(static_cast<pid_t>(process.processId()), SIGINT);
}

DiskFault::DiskFault(Kind kind, qint64 room) {
    const auto usualHandler =
        std::signal(SIGXFSZ, kind == Kind::Kill ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
    rlimit usualLimit{};
    getrlimit(RLIMIT_FSIZE, &usualLimit);
    const rlimit limit{static_cast<rlim_t>(room), usualLimit.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    m_undo.reset(this, [=](void*) {
        setrlimit(RLIMIT_FSIZE, &usualLimit);
        std::signal(SIGXFSZ, usualHandler);
    });
}

} // namespace playbench::test
