#pragma once

#include "models/engine/grading/Download.h"

namespace playbench {

/// A small invented class with the usual mistakes, for the built-in exercise of this name; nobody
/// for any other. It exists only in memory, so that no solution is left on disk.
Download sampleClass(const QString& exercise);

} // namespace playbench
