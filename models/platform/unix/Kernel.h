#pragma once

#include "models/platform/Child.h"

#include <sys/types.h>

/// The process controls that Linux has and plain POSIX lacks. Linux.cpp or Posix.cpp implements
/// them.
namespace playbench::platform::kernel {

// The next five functions run between fork and exec, where nothing may allocate.

/// Closes every file descriptor from this number up.
void closeFrom(int firstDescriptor);

/// Forks from a process that is itself a fork, skipping the atfork handlers where possible.
pid_t forkAgain();

/// Makes this process the parent of every orphan below it.
void adoptOrphans();

/// Kills this process's children, even those that left their group. Returns whether there were any.
bool killChildren();

/// Has the kernel kill this process when its parent ends.
void endWithParent();

/// Returns the time and memory used by the descendants of a process.
Usage usageBelow(pid_t parent);

/// Returns how many bytes of this process count against RLIMIT_DATA.
std::uint64_t dataSize();

} // namespace playbench::platform::kernel
