#pragma once

#include "rules/nim/Position.h"

#include <QString>

namespace playbench {

/// "Take all 7.", "Take 6 and leave 1." The best move on a position that is solved and not
/// empty.
QString adviceText(const Position& position);

/// Why that move wins, or why none does. It speaks of this position only: finding the general
/// strategy is the student's exercise.
QString reasonText(const Position& position);

} // namespace playbench
