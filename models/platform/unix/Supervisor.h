#pragma once

#include "models/platform/Launch.h"
#include "models/platform/unix/Descriptor.h"

namespace playbench::platform {

/// Our ends of a running program's streams.
///
/// A small supervisor process stands between us and the program. When the lifeline closes, as it
/// does even if we are killed, the supervisor ends the program and all that it started.
struct Supervised {
    pid_t supervisor = -1;
    Descriptor input;
    Descriptor output;
    Descriptor errors;
    Descriptor lifeline; ///< the program's wait status can be read from it, once it has ended
};

/// Starts a program under a supervisor process, with non-blocking streams. Throws StartError.
Supervised startSupervised(const Launch& launch);

} // namespace playbench::platform
