#include "models/platform/unix/Supervisor.h"

#include "models/platform/unix/Kernel.h"

#include <QFile>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <vector>

namespace playbench::platform {
namespace {

/// Strings in the form that execve wants, made before the fork: after it, nothing may allocate.
class CStrings {
public:
    explicit CStrings(const QStringList& strings) {
        for (const QString& string : strings) {
            m_pointers.push_back(m_bytes.emplace_back(QFile::encodeName(string)).data());
        }
        m_pointers.push_back(nullptr);
    }

    char* const* get() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char*> m_pointers;
};

/// The user and group that untrusted programs run as when we are root.
constexpr unsigned nobodyId = 65534;

/// The size of a JVM thread's stack, with its guard pages. RLIMIT_DATA counts all of it, used or
/// not.
constexpr std::uint64_t threadStackSize = mebibyte + 65'536;

/// The descriptors' numbers in the supervisor and the program, after 0, 1 and 2.
constexpr int lifelineNumber = 3;
constexpr int startErrorNumber = 4;
constexpr std::array shieldedSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

struct ExecPlan {
    CStrings arguments;
    CStrings environment;
    QByteArray folder;
    rlim_t memoryCap;
    bool dropRoot;
    std::array<int, 5> descriptors;
};

[[noreturn]] void reportStartError(int descriptor = startErrorNumber) {
    const int cause = errno;
    _exit(write(descriptor, &cause, sizeof cause) > 0 ? 127 : 126);
}

[[noreturn]] void becomeProgram(const ExecPlan& plan) {
    setpgid(0, 0);
    for (const int number : shieldedSignals) {
        std::signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);

    const rlimit memory{plan.memoryCap, plan.memoryCap};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_DATA, &memory); // fails only when the limit is lower already
    setrlimit(RLIMIT_CORE, &noCore);
    // Root ignores the cap on processes, and would keep its capabilities in a sandbox.
    const bool dropped = !plan.dropRoot || (setgroups(0, nullptr) == 0 && setgid(nobodyId) == 0 &&
                                            setuid(nobodyId) == 0);
    if (dropped && (plan.folder.isEmpty() || chdir(plan.folder.constData()) == 0)) {
        kernel::endWithParent();
        execve(plan.arguments.get()[0], plan.arguments.get(), plan.environment.get());
    }
    reportStartError();
}

/// Returns when the program has ended or the lifeline has closed. The program is left unreaped,
/// so that its number cannot pass to another process before its group is killed.
void waitForEnd(pid_t program) {
    sigset_t none;
    sigemptyset(&none);
    for (fd_set lifeline{};;) {
        FD_SET(lifelineNumber, &lifeline);
        siginfo_t ended{};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid != 0 && ended.si_pid != program) {
            waitpid(ended.si_pid, nullptr, 0);
        } else if (ended.si_pid == program ||
                   pselect(lifelineNumber + 1, &lifeline, nullptr, nullptr, nullptr, &none) > 0) {
            return;
        }
    }
}

void keepOnly(std::array<int, 5> descriptors) {
    const int count = static_cast<int>(descriptors.size());
    for (int& descriptor : descriptors) {
        const int copy = fcntl(descriptor, F_DUPFD, count);
        if (copy < 0) {
            reportStartError(descriptors[startErrorNumber]);
        }
        descriptor = copy;
    }
    for (int number = 0; number < count; ++number) {
        dup2(descriptors[number], number);
        fcntl(number, F_SETFD, number >= lifelineNumber ? FD_CLOEXEC : 0);
    }
    kernel::closeFrom(count);
}

[[noreturn]] void supervise(const ExecPlan& plan) {
    keepOnly(plan.descriptors);
    setsid();
    kernel::adoptOrphans();
    for (const int number : shieldedSignals) {
        std::signal(number, SIG_IGN);
    }
    // Block SIGCHLD except inside pselect, so that an exit between the check and the wait is not
    // missed.
    sigset_t childSignal;
    sigemptyset(&childSignal);
    sigaddset(&childSignal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &childSignal, nullptr);
    std::signal(SIGCHLD, [](int) {});

    const pid_t program = kernel::forkAgain();
    if (program == 0) {
        becomeProgram(plan);
    } else if (program < 0) {
        reportStartError();
    }
    for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, startErrorNumber}) {
        close(number);
    }

    waitForEnd(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (kernel::killChildren()) {
        waitpid(-1, nullptr, 0);
    }
    _exit(write(lifelineNumber, &status, sizeof status) > 0 ? 0 : 1);
}

[[noreturn]] void refuseStart(const Launch& launch, int cause) {
    const QString message = startFailure(launch, qt_error_string(cause));
    if (cause == EMFILE || cause == ENFILE) {
        throw MachineError(message + " Raise the limit, as with 'ulimit -n 1024'.");
    }
    if (cause == ENOMEM || cause == EAGAIN) {
        throw MachineError(message + " This computer is out of memory or of processes.");
    }
    throw StartError(message);
}

struct Channel {
    Descriptor reading;
    Descriptor writing;
};

int makeSocketPair(int* ends) {
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
}

Channel openChannel(const Launch& launch, int (*make)(int*) = pipe) {
    std::array<int, 2> ends{};
    if (make(ends.data()) != 0) {
        refuseStart(launch, errno);
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

} // namespace

Supervised startSupervised(const Launch& launch) {
    std::signal(SIGPIPE, SIG_IGN); // writing to a program that has exited must not kill us
    const QString path = programPath(launch);
    Channel input = openChannel(launch);
    Channel output = openChannel(launch);
    Channel errors = openChannel(launch);
    Channel startError = openChannel(launch);
    auto [lifeline, theirLifeline] = openChannel(launch, makeSocketPair);

    const ExecPlan plan{CStrings(QStringList(path) + launch.arguments),
                        CStrings(environmentOf(launch)),
                        QFile::encodeName(launch.folder),
                        launch.memoryCap + launch.threadCap * threadStackSize,
                        launch.untrusted && geteuid() == 0,
                        {input.reading.number(), output.writing.number(),
                         (launch.mergeErrors ? output : errors).writing.number(),
                         theirLifeline.number(), startError.writing.number()}};
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        supervise(plan);
    } else if (supervisor < 0) {
        refuseStart(launch, errno);
    }

    // A successful exec closes this pipe with nothing written.
    startError.writing.close();
    int cause = 0;
    if (retryOnEintr([&] { return read(startError.reading.number(), &cause, sizeof cause); }) > 0) {
        waitpid(supervisor, nullptr, 0);
        refuseStart(launch, cause);
    }
    for (const Descriptor* ours : {&input.writing, &output.reading, &errors.reading}) {
        fcntl(ours->number(), F_SETFL, O_NONBLOCK);
    }
    return {supervisor, std::move(input.writing), std::move(output.reading),
            std::move(errors.reading), std::move(lifeline)};
}

} // namespace playbench::platform
