#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/exercises/junit/TestResult.h"
#include "models/engine/grading/marks/Outcome.h"

/// What a JUnit test's result means for a mark, in a student's words.
namespace playbench {

/// For a test that called no method which does not compile.
Outcome outcomeOfRun(const JUnitTest& test, const TestResult& result, const JavaBuild& build,
                     const JUnitSuite& suite);

/// For a test that needs something which does not compile.
Outcome outcomeOfFault(const JUnitTest& test, const JavaFault& fault, const JavaBuild& build,
                       const JUnitSuite& suite);

/// For a file that a test wants, and that "data" does not list.
QString unlistedFileText(const QString& path);

/// An item passes when all of its tests do. `byTest` is by JUnitTest::id.
Outcome outcomeOfItem(const JUnitSuite::Item& item, const QMap<QString, Outcome>& byTest);

} // namespace playbench
