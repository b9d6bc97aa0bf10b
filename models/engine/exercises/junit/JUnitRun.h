#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/exercises/junit/TestResult.h"

namespace playbench {

/// By JUnitTest::id.
using TestResults = QMap<QString, TestResult>;

/// A test that loops, crashes or exits ends its JVM, and another is started for those that are
/// left. Each JVM has a new working folder with the suite's data. Throws StartError and Stopped.
TestResults runTests(JavaBuild build, std::vector<JUnitTest> tests, const JUnitSuite& suite,
                     const JobControl& control);

/// JUnit's timeouts go by the clock, so a busy computer can make right work miss one. Each test
/// that may have suffered so runs again, on a build with no such timeouts, and is judged by its own
/// time.
void retryTimeouts(TestResults& results, const std::function<JavaBuild()>& buildWithoutTimeouts,
                   const JUnitSuite& suite, const JobControl& control);

} // namespace playbench
