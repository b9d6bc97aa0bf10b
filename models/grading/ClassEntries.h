#pragma once

#include "models/grading/Marking.h"
#include "models/grading/Submission.h"
#include "models/runs/Tournament.h"

namespace playbench {

/// A tournament entry for each team. One whose player is missing, in doubt, does not compile or
/// cannot be made is left out, and holds nobody else up.
std::vector<Entry> classEntries(const std::vector<Submission>& submissions, const Marking& marking);

} // namespace playbench
