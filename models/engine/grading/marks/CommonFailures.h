#pragma once

#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// An item that teams lost points on, and why most of them did.
struct CommonFailure {
    QString item;
    std::uint64_t teams = 0;
    QString cause = {};
    std::uint64_t teamsWithCause = 0;
};

/// The item that most teams failed comes first.
std::vector<CommonFailure> commonFailures(const std::vector<Marks>& marks);

} // namespace playbench
