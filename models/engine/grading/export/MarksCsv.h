#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// For a spreadsheet: a row for each team, with every item.
void writeMarksCsv(OutputFile& file, const std::vector<Marks>& marks, const MarkingScheme& marking);

} // namespace playbench
