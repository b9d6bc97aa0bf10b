#include "models/platform/Platform.h"

#include "models/platform/windows/Handle.h"

#include <QDir>
#include <QSettings>

#include <array>
#include <atomic>
#include <clocale>
#include <csignal>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <system_error>
#include <thread>

/// Has the C library expand *.py in our arguments, which no shell on Windows does.
extern "C" {
int _dowildcard = -1;
}

namespace playbench::platform {
namespace {

using Ticks = std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>;

void (*noticeInterrupt)() = nullptr;
void (*reportOverrun)(Overrun) = nullptr;
Handle watchedThread;
std::atomic<Ticks> timeLimit = Ticks::max();

QStringList installedJdkFolders() {
    QStringList folders{QDir::homePath() + "/.jdks/*"}; // IntelliJ's
    for (const QString& programs : {qEnvironmentVariable("ProgramFiles"),
                                    qEnvironmentVariable("LOCALAPPDATA") + "/Programs"}) {
        for (const char* maker : {"Java", "Eclipse Adoptium", "Microsoft", "Amazon Corretto",
                                  "Zulu", "BellSoft", "Semeru", "RedHat", "OpenJDK"}) {
            folders << QDir::fromNativeSeparators(programs) + '/' + maker + "/*";
        }
    }
    return folders;
}

Ticks watchedTime() {
    std::array<FILETIME, 4> times{}; // started, ended, kernel, user
    GetThreadTimes(watchedThread.get(), &times[0], &times[1], &times[2], &times[3]);
    return Ticks(std::bit_cast<std::uint64_t>(times[2]) + std::bit_cast<std::uint64_t>(times[3]));
}

std::uint64_t ownMemory() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage;
}

/// Reports the overrun and terminates. A normal exit would wait for the halted thread's locks.
void exitWith(Overrun overrun) {
    reportOverrun(overrun);
    TerminateProcess(GetCurrentProcess(), 0);
}

} // namespace

const Conventions& conventions() {
    static const Conventions windows{
        .shell = Shell::PowerShell,
        .fileNames = Qt::CaseInsensitive,
        .programSuffix = ".exe",
        .temporaryVariable = "TMP",
        .pythonNames = {"py", "python"}, // python may be only a way to the Microsoft Store
        .jdkFolders = installedJdkFolders(),
        .whereJdk = "in a terminal: winget install EclipseAdoptium.Temurin.21.JDK",
        .wherePython = "in a terminal: winget install Python.Python.3.13",
        .whereCppCompiler = "such as MinGW-w64's",
        .whyNoBubblewrap = "bubblewrap, which makes it, runs only on Linux"};
    return windows;
}

/// The program's manifest has already made UTF-8 the code page of arguments and file names.
void prepareProgram() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT usualInput = GetConsoleCP();
    static const UINT usualOutput = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        SetConsoleCP(usualInput);
        SetConsoleOutputCP(usualOutput);
    });
    // "C" knows only ASCII. Given a name with a code page, libarchive would take names for code
    // page 437; with this one it asks Windows, and so gets UTF-8.
    std::setlocale(LC_CTYPE, "en-US");

    // The JIT keeps a thread_local object. MinGW frees its memory before its destructor runs, so a
    // worker thread that has used a regular expression could crash as it ends.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");

    QSettings::setDefaultFormat(QSettings::IniFormat); // a file, and not the registry
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty()) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    }
}

void leaveOwnTerminal() {
    if (DWORD only = 0; GetConsoleProcessList(&only, 1) == 1) {
        FreeConsole();
    }
}

QString scratchParent() {
    return QDir::tempPath();
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) !=
           FALSE;
}

std::size_t readSome(int descriptor, std::span<char> buffer) {
    const int size = _read(descriptor, buffer.data(), buffer.size());
    if (size < 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot read the input");
    }
    return static_cast<std::size_t>(size);
}

bool writeUnbuffered(std::string_view bytes) {
    DWORD size = 0;
    return bytes.empty() || WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes.data(), bytes.size(),
                                      &size, nullptr) != FALSE;
}

void onInterrupt(void (*notice)()) {
    if (std::exchange(noticeInterrupt, notice) == nullptr) {
        SetConsoleCtrlHandler(
            [](DWORD /*event*/) {
                noticeInterrupt();
                return TRUE;
            },
            TRUE);
    }
}

std::shared_ptr<void> useUtf8Locale() {
    return {}; // prepareProgram has chosen it for every thread
}

void haltOnOverrun(std::uint64_t moreMemory, void (*report)(Overrun)) {
    reportOverrun = report;
    watchedThread = own(OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()));
    // Code that is refused memory crashes in one of these ways.
    std::signal(SIGABRT, [](int) { exitWith(Overrun::Memory); });
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG {
        exitWith(Overrun::Memory);
        return EXCEPTION_EXECUTE_HANDLER;
    });
    std::thread([memoryLimit = ownMemory() + moreMemory, filling = ownMemory() + moreMemory / 4] {
        while (ownMemory() <= memoryLimit && watchedTime() <= timeLimit.load()) {
            Sleep(10);
        }
        SuspendThread(watchedThread.get());
        exitWith(ownMemory() > memoryLimit ? Overrun::Memory
                 : ownMemory() > filling   ? Overrun::MemoryFilling
                                           : Overrun::Time);
    }).detach();
}

void allowProcessorTime(std::chrono::seconds time) {
    timeLimit = watchedTime() + Ticks(time);
}

} // namespace playbench::platform
