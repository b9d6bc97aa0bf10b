#pragma once

#include <QStringList>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string_view>

/// With Child.h, this is all that differs between operating systems. The build chooses the files
/// that implement them, so no other code needs an #ifdef.
namespace playbench::platform {

enum class Shell { Posix, PowerShell };

struct Conventions {
    Shell shell;
    Qt::CaseSensitivity fileNames;
    QString programSuffix;     ///< ".exe", or nothing
    QString temporaryVariable; ///< the one that moves the temporary folder
    QStringList pythonNames;   ///< the likeliest first
    QStringList jdkFolders;    ///< where installers put a JDK; * stands for any name

    /// Each follows the name of what to install: "on Debian: apt install python3".
    QString whereJdk;
    QString wherePython;
    QString whereCppCompiler;

    QString whyNoBubblewrap;
};

const Conventions& conventions();

/// Call this first in main. Afterwards all text is UTF-8, and a line ends in LF alone.
void prepareProgram();

/// Closes the terminal that a double click opened for us. A user's own terminal stays.
void leaveOwnTerminal();

/// The temporary folder, or the system's own if a program in the sandbox could not enter that one.
QString scratchParent();

bool isTerminal(std::FILE* stream);

/// Waits for some bytes, and returns how many came: 0 at the end. Throws std::system_error.
std::size_t readSome(int descriptor, std::span<char> buffer);

/// Writes straight to standard output. It is safe in a signal handler.
bool writeAtOnce(std::string_view bytes);

/// From now on, Ctrl+C and the like only call `notice`, which must be safe in a signal handler.
void onInterrupt(void (*notice)());

/// While the result lives, C libraries on this thread take narrow strings to be UTF-8.
[[nodiscard]] std::shared_ptr<void> useUtf8Locale();

/// Taking memory is slow, so code that takes it without end often runs out of time first. That is
/// MemoryFilling: the time ran out with over a quarter of the memory taken.
enum class Overrun { Time, MemoryFilling, Memory };

/// For a thread that runs code which cannot be interrupted. When it takes `moreMemory` bytes beyond
/// what it has, or overruns allowProcessorTime(), it is halted, `report` is called, and the process
/// exits. `report` must be safe in a signal handler.
void haltOnOverrun(std::uint64_t moreMemory, void (*report)(Overrun));

/// Counted from now.
void allowProcessorTime(std::chrono::seconds time);

} // namespace playbench::platform
