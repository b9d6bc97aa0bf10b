#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"

namespace playbench {

/// Groups people into gradebook rows, which are uniquely named and sorted by name. People share a
/// row if the marking says so, or if they all name one team that has room for them.
std::vector<Submission> groupIntoRows(const std::vector<Submission>& people,
                                      const MarkingScheme& marking);

} // namespace playbench
