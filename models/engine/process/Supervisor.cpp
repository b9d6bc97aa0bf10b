#include "models/engine/process/Supervisor.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace playbench {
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
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execve(plan.arguments.get()[0], plan.arguments.get(), plan.environment.get());
    }
    reportStartError();
}

bool hasChild(idtype_t kind, id_t id) {
    siginfo_t ignored{};
    return waitid(kind, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/// Orphans fall to the supervisor, so this reaches even those that left the process group.
/// Returns whether there were any. It reads /proc by system call, because opendir allocates.
bool killChildren() {
    if (!hasChild(P_ALL, 0)) {
        return false;
    }
    bool found = false;
    const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY));
    alignas(dirent64) std::array<char, 16'384> entries{};
    const auto readEntries = [&] {
        return getdents64(processes.number(), entries.data(), entries.size());
    };
    for (ssize_t size = readEntries(); size > 0; size = readEntries()) {
        for (ssize_t offset = 0; offset < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + offset);
            offset += entry->d_reclen;
            pid_t process = 0;
            std::from_chars(entry->d_name, entry->d_name + std::strlen(entry->d_name), process);
            if (process > 0 && hasChild(P_PID, process)) {
                found = kill(process, SIGKILL) == 0 || found;
            }
        }
    }
    return found;
}

/// Returns when the program has ended or the lifeline has closed. The program is left unreaped,
/// so that its number cannot pass to another process before its group is killed.
void waitForEnd(pid_t program) {
    sigset_t none;
    sigemptyset(&none);
    for (pollfd lifeline{lifelineNumber, POLLIN, 0};;) {
        siginfo_t ended{};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid != 0 && ended.si_pid != program) {
            waitpid(ended.si_pid, nullptr, 0);
        } else if (ended.si_pid == program || ppoll(&lifeline, 1, nullptr, &none) > 0) {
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
        dup3(descriptors[number], number, number >= lifelineNumber ? O_CLOEXEC : 0);
    }
    closefrom(count);
}

[[noreturn]] void supervise(const ExecPlan& plan) {
    keepOnly(plan.descriptors);
    setsid();
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (const int number : shieldedSignals) {
        std::signal(number, SIG_IGN);
    }
    // Blocked except inside ppoll, so that an ending cannot slip in between the look and the wait.
    sigset_t childSignal;
    sigemptyset(&childSignal);
    sigaddset(&childSignal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &childSignal, nullptr);
    std::signal(SIGCHLD, [](int) {});

    const pid_t program = _Fork();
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
    while (killChildren()) {
        waitpid(-1, nullptr, 0);
    }
    _exit(write(lifelineNumber, &status, sizeof status) > 0 ? 0 : 1);
}

[[noreturn]] void refuseStart(const Launch& launch, int cause) {
    const QString message =
        QString("Cannot start '%1': %2.").arg(launch.program, qt_error_string(cause));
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

Channel openPipe(const Launch& launch) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        refuseStart(launch, errno);
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

QStringList environmentOf(const Launch& launch) {
    QProcessEnvironment variables =
        launch.untrusted ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : launch.environment.asKeyValueRange()) {
        variables.insert(name, value);
    }
    return variables.toStringList();
}

/// Places in a stat file, counting from the word after the program's name; see proc(5).
enum StatField { State = 0, UserTicks = 11, ChildrenSystemTicks = 14, ResidentPages = 21 };

/// Nothing for a process that has just ended.
QByteArrayList wordsIn(const QString& path) {
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray words = text.sliced(text.lastIndexOf(')') + 1).trimmed();
    return words.isEmpty() ? QByteArrayList() : words.split(' ');
}

void addProcess(const QString& process, bool counts, ProcessUsage& usage) {
    const QByteArrayList stat = counts ? wordsIn(process + "/stat") : QByteArrayList();
    for (int field = UserTicks; field <= ChildrenSystemTicks; ++field) {
        usage.processorTime +=
            std::chrono::milliseconds(1000 * stat.value(field).toLongLong() / sysconf(_SC_CLK_TCK));
    }
    usage.memory += stat.value(ResidentPages).toULongLong() * getpagesize();
    for (const QString& number :
         QDir(process + "/task")
             .entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        const QString thread = process + "/task/" + number;
        if (counts && !usage.isAwake) {
            const QByteArray state = wordsIn(thread + "/stat").value(State);
            usage.isAwake = state == "R" || state == "D";
        }
        for (const QByteArray& child : wordsIn(thread + "/children")) {
            addProcess("/proc/" + child, true, usage);
        }
    }
}

} // namespace

void Descriptor::close() {
    if (isOpen()) {
        ::close(std::exchange(m_number, -1));
    }
}

Supervised startSupervised(const Launch& launch) {
    std::signal(SIGPIPE, SIG_IGN); // a program that has gone must not take us with it
    const QString path = launch.program.contains('/')
                             ? launch.program
                             : QStandardPaths::findExecutable(launch.program);
    if (path.isEmpty()) {
        throw StartError(
            QString("Cannot start '%1': there is no such program on PATH.").arg(launch.program));
    }
    Channel input = openPipe(launch);
    Channel output = openPipe(launch);
    Channel errors = openPipe(launch);
    Channel startError = openPipe(launch);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        refuseStart(launch, errno);
    }
    Descriptor lifeline(ends[0]);
    const Descriptor theirLifeline(ends[1]);

    const ExecPlan plan{CStrings(QStringList(path) + launch.arguments),
                        CStrings(environmentOf(launch)),
                        QFile::encodeName(launch.folder),
                        launch.memoryCap,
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
    if (int cause = 0;
        TEMP_FAILURE_RETRY(read(startError.reading.number(), &cause, sizeof cause)) > 0) {
        waitpid(supervisor, nullptr, 0);
        refuseStart(launch, cause);
    }
    for (const Descriptor* ours : {&input.writing, &output.reading, &errors.reading}) {
        fcntl(ours->number(), F_SETFL, O_NONBLOCK);
    }
    return {supervisor, std::move(input.writing), std::move(output.reading),
            std::move(errors.reading), std::move(lifeline)};
}

void capFurtherMemory(std::uint64_t bytes) {
    constexpr int dataField = 5;
    QFile sizes("/proc/self/statm");
    const rlim_t pages = sizes.open(QIODevice::ReadOnly)
                             ? sizes.readAll().split(' ').value(dataField).toULongLong()
                             : 0;
    const rlim_t cap = pages * static_cast<rlim_t>(getpagesize()) + bytes;
    const rlimit memory{cap, cap};
    setrlimit(RLIMIT_DATA, &memory); // fails only when the limit is lower already
}

ProcessUsage usageBelow(pid_t parent) {
    ProcessUsage usage;
    addProcess("/proc/" + QString::number(parent), false, usage);
    return usage;
}

} // namespace playbench
