#pragma once

#include "models/engine/grading/intake/Download.h"
#include "models/engine/text/LineDiff.h"

namespace playbench {

/// A small invented class with the usual mistakes, for the built-in exercise of this name; nobody
/// for any other. It exists only in memory, so that no solution is left on disk.
Download sampleSubmissions(const QString& exercise);

/// A sample team's file is nearly a solution. This keeps its outline, and only the method that
/// holds the line.
NumberedLines sampleExcerpt(const QString& text, int line);

} // namespace playbench
