#pragma once

#include <chrono>
#include <functional>

namespace playbench {

/// Returns the time since any fixed moment. Games take their clock as a parameter, so that a test
/// can pass a fake one.
using GameClock = std::function<std::chrono::milliseconds()>;

inline std::chrono::milliseconds steadyClock() {
    return duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace playbench
