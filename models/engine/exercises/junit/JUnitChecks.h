#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/grading/Exercise.h"

namespace playbench {

/// All of an exercise's classes, with a check for each item that has tests.
Exercise::Part junitPart(const std::shared_ptr<const JUnitSuite>& suite);

} // namespace playbench
