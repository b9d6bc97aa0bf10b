#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// TowerNimPlayer, with the checks "player" and "wins".
Exercise::Part playerPart();

} // namespace playbench
