#pragma once

#include "models/engine/grading/Download.h"

namespace playbench {

/// A small invented class with the usual mistakes. It exists only in memory, so that no working
/// stack is left on disk.
Download sampleClass();

} // namespace playbench
