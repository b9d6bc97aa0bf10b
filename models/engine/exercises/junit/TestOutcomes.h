#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/exercises/junit/TestResult.h"
#include "models/engine/grading/marks/Outcome.h"

/// Turns JUnit results into outcomes that are worded for students.
namespace playbench {

/// Returns the outcome of a test that ran without calling any code that fails to compile.
Outcome outcomeOfRun(const JUnitTest& test, const TestResult& result, const JavaBuild& build,
                     const JUnitSuite& suite);

/// Returns the outcome of a test that needs code which does not compile.
Outcome outcomeOfFault(const JUnitTest& test, const JavaFault& fault, const JavaBuild& build,
                       const JUnitSuite& suite);

/// Returns the message for a file that a test needs, but that "data" in exercise.json does not
/// list.
QString unlistedFileText(const QString& path);

/// Returns the worst outcome among an item's tests. `byTest` is keyed by JUnitTest::id.
Outcome outcomeOfItem(const JUnitSuite::Item& item, const QMap<QString, Outcome>& byTest);

} // namespace playbench
