#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// Writes the marks as CSV for a spreadsheet, with a row for each team and a column for each item.
void writeMarksCsv(OutputFile& file, const std::vector<Marks>& marks, const MarkingScheme& marking);

} // namespace playbench
