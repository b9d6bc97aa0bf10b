#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"

/// A MarkingScheme as a file.
namespace playbench {

/// Throws InputError, naming the file and the key at fault. The file is left as it is.
MarkingScheme readMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise);

/// The name or the folder of the exercise that a marking file was made for. Empty when the file
/// cannot be read.
QString exerciseOfMarking(const QString& path);

/// Atomic. Throws std::runtime_error.
void writeMarking(const QString& path, const MarkingScheme& marking);

bool isMarkingFile(const QString& path);

} // namespace playbench
