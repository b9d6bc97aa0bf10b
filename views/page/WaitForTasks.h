#pragma once

#include "models/support/TaskQueue.h"

namespace playbench {

/// Returns when the tasks are done. Meanwhile the window keeps painting, and the user's input
/// waits, as it does behind a modal dialog. Do not call it from one of those tasks.
void waitForTasks(const TaskQueue& tasks);

} // namespace playbench
