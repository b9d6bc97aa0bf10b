#include "models/platform/Platform.h"

#include "models/platform/unix/Descriptor.h"
#include "models/platform/unix/Kernel.h"

#include <QDir>

#include <array>
#include <clocale>
#include <csignal>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <system_error>

namespace playbench::platform {
namespace {

void (*noticeInterrupt)() = nullptr;
void (*reportOverrun)(Overrun) = nullptr;
std::size_t allowedMemory = 0;

/// Tries to map three quarters of the allowance, since a signal handler cannot read /proc safely.
Overrun causeOfTimeout() {
    const void* rest = mmap(nullptr, allowedMemory / 4 * 3, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return rest == MAP_FAILED ? Overrun::MemoryFilling : Overrun::Time;
}

} // namespace

void prepareProgram() {}

void leaveOwnTerminal() {}

QString scratchParent() {
    // Only root's programs run as another user.
    for (QString folder = QDir::temp().canonicalPath(); geteuid() == 0 && !folder.isEmpty();
         folder = folder.section('/', 0, -2)) {
        if (!QFileInfo(folder).permission(QFile::ExeOther)) {
            return "/tmp";
        }
    }
    return QDir::tempPath();
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::size_t readSome(int descriptor, std::span<char> buffer) {
    const ssize_t size =
        retryOnEintr([&] { return read(descriptor, buffer.data(), buffer.size()); });
    if (size < 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot read the input");
    }
    return static_cast<std::size_t>(size);
}

bool writeUnbuffered(std::string_view bytes) {
    return write(STDOUT_FILENO, bytes.data(), bytes.size()) == std::ssize(bytes);
}

void onInterrupt(void (*notice)()) {
    noticeInterrupt = notice;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP is ignored on purpose.
        if (std::signal(number, [](int) { noticeInterrupt(); }) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
}

std::shared_ptr<void> useUtf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return {uselocale(utf8), uselocale};
}

void haltOnOverrun(std::uint64_t moreMemory, void (*report)(Overrun)) {
    reportOverrun = report;
    allowedMemory = moreMemory;
    static std::array<char, 65'536> spareStack;
    stack_t stack{};
    stack.ss_sp = spareStack.data();
    stack.ss_size = spareStack.size();
    sigaltstack(&stack, nullptr);

    struct sigaction action{};
    action.sa_flags = SA_ONSTACK;
    action.sa_handler = [](int number) {
        reportOverrun(number == SIGVTALRM ? causeOfTimeout() : Overrun::Memory);
        _exit(0);
    };
    // Code that is refused memory crashes in one of several ways.
    for (const int number : {SIGVTALRM, SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGTRAP}) {
        sigaction(number, &action, nullptr);
    }

    const rlim_t cap = kernel::dataSize() + moreMemory;
    const rlimit memory{cap, cap};
    setrlimit(RLIMIT_DATA, &memory); // fails only when the limit is lower already
}

void allowProcessorTime(std::chrono::seconds time) {
    const itimerval timer{{}, {time.count(), 0}};
    // User time only: what the kernel spends on handing out memory varies widely with the load.
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

} // namespace playbench::platform
