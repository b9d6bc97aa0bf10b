#pragma once

#include <chrono>

namespace playbench {

/// One frame, at 60 frames a second.
inline constexpr std::chrono::milliseconds frameTime{16};

} // namespace playbench
