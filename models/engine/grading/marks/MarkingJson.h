#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"

/// Reads and writes a MarkingScheme as a JSON marking file.
namespace playbench {

/// Reads a marking file without changing it. Throws InputError, naming the file and the invalid
/// key.
MarkingScheme readMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise);

/// Returns the name or folder of the exercise that a marking file was made for, or an empty string
/// if the file cannot be read.
QString exerciseOfMarking(const QString& path);

/// Writes the marking file atomically. Throws std::runtime_error.
void writeMarking(const QString& path, const MarkingScheme& marking);

bool isMarkingFile(const QString& path);

} // namespace playbench
