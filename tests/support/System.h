#pragma once

#include "tests/support/Program.h"

/// What the tests need of the operating system. tests/unix or tests/windows implements it.
namespace playbench::test {

constexpr bool isOnWindows = std::string_view(PLAYBENCH_SYSTEM) == "windows";

void prepareSystem();

/// Runs a line that starts with `playbench` as a user would: pasted into a shell, in another
/// folder.
Ran runInShell(const QString& line);

/// As Ctrl+C does.
void interrupt(const QProcess& process);

/// While this lives, no file can grow past a size. A write that tries fails as on a full disk, or
/// has the process killed in the middle of it. Windows has no such limit.
class DiskFault {
public:
    enum class Kind { FullDisk, Kill };

    DiskFault(Kind kind, qint64 room);

private:
    std::shared_ptr<void> m_undo;
};

} // namespace playbench::test
