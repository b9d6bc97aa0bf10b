#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/nim/Tournament.h"

namespace playbench {

/// A tournament entry for each team. One whose player is missing, in doubt, does not compile or
/// cannot be made is left out, and holds nobody else up.
std::vector<Entry> classEntries(const std::vector<Submission>& submissions,
                                const MarkingScheme& marking);

/// Whether a PLAYER names a whole class, and not one team's submission.
bool isWholeClass(const PlayerSpec& spec);

} // namespace playbench
