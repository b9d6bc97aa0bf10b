#pragma once

#include "models/engine/jobs/Runner.h"

namespace playbench {

/// Makes Ctrl-C set a flag, so that the command can unwind and leave no process or partial file.
void catchInterrupts();

/// Returns whether Ctrl-C has been pressed since catchInterrupts was called.
bool isInterrupted();

/// Throws std::runtime_error if Ctrl-C has been pressed since catchInterrupts was called.
void stopIfInterrupted();

/// Waits for a job, showing progress on a terminal; `items` is the plural noun for its items.
/// Returns false on Ctrl-C. Rethrows a worker's exception.
bool awaitUnlessInterrupted(Runner& job, const char* items);

/// Waits for a job, showing progress on a terminal. Throws on Ctrl-C, and rethrows a worker's
/// exception.
void await(Runner& job, const char* items);

} // namespace playbench
