#pragma once

namespace playbench {

/// Runs the application until it quits. SIGTERM or Ctrl-C commits what is being typed, and then
/// this throws std::runtime_error. A second signal ends the program at once.
void runEventLoop();

} // namespace playbench
