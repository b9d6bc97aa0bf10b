#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

namespace playbench {

/// Returns warnings if lateness is unknown for some teams, or if Canvas may add a penalty of its
/// own.
QStringList latePenaltyWarnings(const Penalty& penalty, const std::vector<Submission>& teams,
                                const std::optional<StudentMatch>& match);

} // namespace playbench
