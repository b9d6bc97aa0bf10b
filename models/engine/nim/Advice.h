#pragma once

#include "rules/nim/TowerNim.h"

#include <QString>

namespace playbench {

/// "Take all 7.", "Take 6 and leave 1." The best move on a tower that is not empty.
QString adviceText(TowerView tower);

/// Why that move wins, or why none does. It speaks of this tower only: finding the general
/// strategy is the student's exercise.
QString reasonText(TowerView tower);

} // namespace playbench
