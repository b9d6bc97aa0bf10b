#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/work/Heartbeat.h"

#include <exception>

namespace playbench {

/// Thrown out of long work when its job is stopped. The runner expects it, and reports nothing.
class Stopped : public std::exception {};

/// Waits out a pause, and throws Stopped once the job is stopped.
inline Heartbeat heartbeatOf(const JobControl& control) {
    return [&control] {
        if (!control.shouldContinue()) {
            throw Stopped();
        }
    };
}

} // namespace playbench
