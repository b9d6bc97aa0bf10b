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

/// The names, folders and installation advice that differ between operating systems.
struct Conventions {
    Shell shell;
    Qt::CaseSensitivity fileNames;
    QString programSuffix;     ///< ".exe", or empty
    QString temporaryVariable; ///< the environment variable that sets the temporary folder
    QStringList pythonNames;   ///< the likeliest first
    QStringList jdkFolders;    ///< where installers put a JDK; * stands for any name

    /// These three say how to install each tool, as in "on Debian: apt install python3".
    QString whereJdk;
    QString wherePython;
    QString whereCppCompiler;

    /// The reason to give when the sandbox program, bubblewrap, is not found.
    QString whyNoBubblewrap;
};

const Conventions& conventions();

/// Sets up UTF-8 text and LF line endings on the standard streams. Call this first in main.
void prepareProgram();

/// Closes the console window that a double click opened on Windows. A user's own terminal stays.
void leaveOwnTerminal();

/// Returns the temporary folder, or /tmp if a sandboxed program could not enter that folder.
QString scratchParent();

bool isTerminal(std::FILE* stream);

/// Blocks until some bytes can be read, and returns how many: 0 at the end of the input. Throws
/// std::system_error.
std::size_t readSome(int descriptor, std::span<char> buffer);

/// Writes to standard output without buffering, and returns whether that worked. It is safe in a
/// signal handler.
bool writeUnbuffered(std::string_view bytes);

/// Makes Ctrl+C and similar signals call `notice` instead of ending the program. `notice` must be
/// safe in a signal handler.
void onInterrupt(void (*notice)());

/// Makes C libraries on this thread treat narrow strings as UTF-8, until the result is destroyed.
[[nodiscard]] std::shared_ptr<void> useUtf8Locale();

/// Which limit some code exceeded. MemoryFilling is a timeout with over a quarter of the memory
/// used: allocating is slow, so code that allocates forever often runs out of time first.
enum class Overrun { Time, MemoryFilling, Memory };

/// Guards a thread that runs code which cannot be interrupted. If it allocates `moreMemory` more
/// bytes, or exceeds allowProcessorTime(), then `report` is called and the process exits. `report`
/// must be safe in a signal handler.
void haltOnOverrun(std::uint64_t moreMemory, void (*report)(Overrun));

/// Sets the processor time, counted from now, after which haltOnOverrun ends the process.
void allowProcessorTime(std::chrono::seconds time);

} // namespace playbench::platform
