#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/grading/marks/Assessment.h"

/// What a JUnit test's result means for a mark, in a student's words.
namespace playbench {

/// For a result of runTests, where no method that does not compile was called.
Outcome outcomeOfRun(const JUnitTest& test, const QJsonObject& result, const JavaBuild& build,
                     std::chrono::seconds timeForTest);

/// For a test that needs something which does not compile.
Outcome outcomeOfFault(const JUnitTest& test, const JavaFault& fault, const JUnitSuite& suite);

/// An item passes when all of its tests do.
Outcome outcomeOfItem(const JUnitSuite::Item& item, const QMap<QString, Outcome>& byTest);

} // namespace playbench
