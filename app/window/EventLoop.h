#pragma once

namespace playbench {

/// Runs the application until it quits. On SIGTERM or Ctrl-C, it commits any text being typed and
/// throws std::runtime_error. A second signal ends the program at once.
void runEventLoop();

} // namespace playbench
