#pragma once

#include "models/platform/Child.h"
#include "models/platform/windows/Handle.h"

#include <array>

namespace playbench::platform {

/// A program in a job object, which caps its memory and holds all that it starts. Windows ends
/// them when the job's handle closes, as it does even if we are killed.
class JobObject {
public:
    /// `streams` become its standard input, output and error. Throws StartError.
    void start(const Launch& launch, const std::array<HANDLE, 3>& streams);

    /// Signalled when the program itself has ended.
    HANDLE program() const { return m_program.get(); }

    Usage usage() const;

    /// Ends them all, and waits until they have let go of their files.
    Exit end();

private:
    Handle m_job;
    Handle m_program;
};

/// Throws StartError, with the cause that GetLastError() gives.
[[noreturn]] void refuseStart(const Launch& launch);

} // namespace playbench::platform
