#pragma once

#include <chrono>
#include <functional>

namespace playbench {

/// Time since any fixed moment. The games never ask the system, so a test can pass its own.
using GameClock = std::function<std::chrono::milliseconds()>;

inline std::chrono::milliseconds steadyClock() {
    return duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace playbench
