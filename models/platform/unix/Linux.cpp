#include "models/platform/Platform.h"
#include "models/platform/unix/Descriptor.h"
#include "models/platform/unix/Kernel.h"

#include <QDir>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace playbench::platform {
namespace {

bool hasChild(idtype_t kind, id_t id) {
    siginfo_t ignored{};
    return waitid(kind, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/// Field numbers in a stat file, counting from the word after the program's name; see proc(5).
enum StatField { State = 0, UserTicks = 11, ChildrenSystemTicks = 14, ResidentPages = 21 };

/// Returns the words of a /proc file, after any program name. Empty if the process has just ended.
QByteArrayList wordsIn(const QString& path) {
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray words = text.sliced(text.lastIndexOf(')') + 1).trimmed();
    return words.isEmpty() ? QByteArrayList() : words.split(' ');
}

void addProcess(const QString& process, bool counts, Usage& usage) {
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

const Conventions& conventions() {
    static const Conventions onLinux{
        .shell = Shell::Posix,
        .fileNames = Qt::CaseSensitive,
        .programSuffix = {},
        .temporaryVariable = "TMPDIR",
        .pythonNames = {"python3"},
        .jdkFolders = {QDir::homePath() + "/.jdks/*"}, // IntelliJ's; a system's own is on PATH
        .whereJdk = "on Debian: apt install default-jdk-headless; without root: unpack the one "
                    "from adoptium.net in the folder ~/.jdks",
        .wherePython = "on Debian: apt install python3",
        .whereCppCompiler = "on Debian: apt install g++",
        .whyNoBubblewrap = "bubblewrap is not installed (on Debian: apt install bubblewrap)"};
    return onLinux;
}

void kernel::closeFrom(int firstDescriptor) {
    closefrom(firstDescriptor);
}

pid_t kernel::forkAgain() {
    return _Fork();
}

void kernel::adoptOrphans() {
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/// Reads /proc by system call, because opendir allocates.
bool kernel::killChildren() {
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

void kernel::endWithParent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Usage kernel::usageBelow(pid_t parent) {
    Usage usage;
    addProcess("/proc/" + QString::number(parent), false, usage);
    return usage;
}

std::uint64_t kernel::dataSize() {
    constexpr int dataField = 5;
    return wordsIn("/proc/self/statm").value(dataField).toULongLong() * getpagesize();
}

} // namespace playbench::platform
