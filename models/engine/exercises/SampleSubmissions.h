#pragma once

#include "models/engine/grading/intake/Download.h"
#include "models/engine/text/LineDiff.h"

namespace playbench {

/// Returns invented submissions with typical mistakes for a built-in exercise, or an empty download
/// for any other. They exist only in memory, so that no solution is left on disk.
Download sampleSubmissions(const QString& exercise);

/// Returns a sample team's file with every method body hidden except the one containing `line`,
/// because the whole file is nearly a solution.
NumberedLines sampleExcerpt(const QString& text, int line);

} // namespace playbench
