#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// Returns the part that grades TowerNimPlayer, with the checks "player" and "wins".
Exercise::Part playerPart();

} // namespace playbench
