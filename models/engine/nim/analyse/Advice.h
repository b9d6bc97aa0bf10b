#pragma once

#include "rules/nim/Position.h"

#include <QString>

namespace playbench {

/// Describes the best move, such as "Take all 7." or "Take 6 and leave 1." The position must be
/// solved and not empty.
QString adviceText(const Position& position);

/// Explains why the best move wins, or why no move does. It covers this position only, because
/// finding the general strategy is the student's exercise.
QString reasonText(const Position& position);

} // namespace playbench
