#pragma once

#include "models/engine/jobs/Runner.h"

namespace playbench {

/// From here on, Ctrl-C lets the command unwind, so that no process or partial file is left.
void catchInterrupts();

/// Whether Ctrl-C has come since then. The second throws if it has.
bool isInterrupted();
void stopIfInterrupted();

/// Waits for a job, with progress on a terminal. False on Ctrl-C. Throws what a worker threw.
bool awaitUnlessInterrupted(Runner& job, const char* items);

/// The same, but it throws on Ctrl-C.
void await(Runner& job, const char* items);

} // namespace playbench
