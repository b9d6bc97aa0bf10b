#pragma once

#include <functional>

namespace playbench {

/// A cancellation callback that long work calls now and then. It throws when the work is no longer
/// wanted.
using Heartbeat = std::function<void()>;

/// A Heartbeat that never cancels the work.
inline void neverStop() {}

} // namespace playbench
