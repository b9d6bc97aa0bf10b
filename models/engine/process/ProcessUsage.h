#pragma once

#include <chrono>
#include <cstdint>
#include <sys/types.h>

namespace playbench {

/// What a program and all that it started have used.
struct ProcessUsage {
    std::chrono::milliseconds processorTime{};
    std::uint64_t memory = 0; ///< resident now, in bytes

    /// Some thread is running, or is waiting for a core or for the disk.
    bool isAwake = false;
};

/// Of the descendants of this process, as Linux's /proc shows them.
ProcessUsage usageBelow(pid_t parent);

} // namespace playbench
