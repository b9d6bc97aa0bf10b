#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"

namespace playbench {

/// The rows of the gradebook, each with a name of its own and sorted by it. People share a row
/// when the marking says so, or when they all name one team that has room for them.
std::vector<Submission> groupIntoRows(const std::vector<Submission>& people,
                                      const MarkingScheme& marking);

} // namespace playbench
