#pragma once

#include "models/support/TaskQueue.h"

namespace playbench {

/// Returns when the tasks are done. Meanwhile the window keeps painting, and the user's clicks and
/// keys are kept for afterwards. Do not call it from one of those tasks.
void waitForTasks(const TaskQueue& tasks);

} // namespace playbench
