#pragma once

#include "models/platform/Child.h"
#include "models/platform/windows/Handle.h"

#include <array>

namespace playbench::platform {

/// A program in a Windows job object, which caps its memory and holds its descendants. Windows ends
/// them all when the job's handle closes, as it does even if we are killed.
class JobObject {
public:
    /// Starts the program with `streams` as its standard input, output and error. Throws
    /// StartError.
    void start(const Launch& launch, const std::array<HANDLE, 3>& streams);

    /// Returns the program's process handle, which is signalled when it has ended.
    HANDLE program() const { return m_program.get(); }

    Usage usage() const;

    /// Kills the program and its descendants, and waits until they have released their files.
    Exit end();

private:
    Handle m_job;
    Handle m_program;
};

/// Throws StartError, with the cause that GetLastError() gives.
[[noreturn]] void refuseStart(const Launch& launch);

} // namespace playbench::platform
