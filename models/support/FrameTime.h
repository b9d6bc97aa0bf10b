#pragma once

#include <chrono>

namespace playbench {

/// The duration of one frame, at 60 frames a second.
inline constexpr std::chrono::milliseconds frameTime{16};

} // namespace playbench
