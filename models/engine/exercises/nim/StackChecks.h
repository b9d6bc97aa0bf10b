#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// PureStack, which StackCheck.java tests.
Exercise::Part stackPart();

} // namespace playbench
