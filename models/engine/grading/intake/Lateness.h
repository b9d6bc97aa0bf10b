#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

namespace playbench {

/// Says where the late penalty cannot be applied, and where the site may add one of its own.
QStringList latePenaltyWarnings(const Penalty& penalty, const std::vector<Submission>& teams,
                                const std::optional<StudentMatch>& match);

} // namespace playbench
