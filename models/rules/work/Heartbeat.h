#pragma once

#include <functional>

namespace playbench {

/// Long work calls this now and then. It throws when the work is no longer wanted.
using Heartbeat = std::function<void()>;

/// For work that nobody will stop.
inline void neverStop() {}

} // namespace playbench
