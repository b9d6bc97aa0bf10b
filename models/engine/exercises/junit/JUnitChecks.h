#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/grading/Exercise.h"

namespace playbench {

/// Returns the part that tests all of an exercise's classes, with a check for each item that has
/// tests.
Exercise::Part junitPart(const std::shared_ptr<const JUnitSuite>& suite);

/// Returns the names of the tests that still pass when the model solution's methods only throw and
/// its constructors do nothing. Throws the same exceptions as JavaCompiler.
QStringList testsPassedByBlankWork(const JUnitSuite& suite, JavaCompiler& compiler,
                                   Confinement confinement, const JobControl& control);

} // namespace playbench
