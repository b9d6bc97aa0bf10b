#pragma once

#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// An item that teams lost points on, and why most of them did.
struct CommonFailure {
    QString item;
    std::uint64_t teams = 0; ///< how many teams lost points on this rubric item
    /// The most common reason for failing the item.
    QString cause = {};
    std::uint64_t teamsWithCause = 0;
};

/// Returns the items that teams lost points on, with the most often failed first.
std::vector<CommonFailure> commonFailures(const std::vector<Marks>& marks);

} // namespace playbench
