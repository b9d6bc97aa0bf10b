#pragma once

#include "models/platform/Child.h"

#include <sys/types.h>

/// What Linux does better than plain POSIX can. Linux.cpp or Posix.cpp implements it.
namespace playbench::platform::kernel {

// These run between fork and exec, where nothing may allocate.

void closeFrom(int firstDescriptor);
pid_t forkAgain();

/// Makes this process the parent of every orphan below it.
void adoptOrphans();

/// Ends this process's children, even those that left their group. Returns whether there were any.
bool killChildren();

void endWithParent();

/// Of the descendants of a process.
Usage usageBelow(pid_t parent);

/// How many bytes of this process count against RLIMIT_DATA.
std::uint64_t dataSize();

} // namespace playbench::platform::kernel
