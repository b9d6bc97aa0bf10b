#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// Returns the part that grades PureStack by running StackCheck.java.
Exercise::Part stackPart();

} // namespace playbench
