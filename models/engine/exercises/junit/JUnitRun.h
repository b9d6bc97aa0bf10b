#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"
#include "models/engine/exercises/junit/TestResult.h"

namespace playbench {

/// Test results, keyed by JUnitTest::id.
using TestResults = QMap<QString, TestResult>;

/// Runs the tests in a JVM whose new working folder holds the suite's data. If a test loops,
/// crashes or exits, another JVM runs the rest. Throws StartError and Stopped.
TestResults runTests(JavaBuild build, std::vector<JUnitTest> tests, const JUnitSuite& suite,
                     const JobControl& control);

/// Reruns, without JUnit's wall-clock timeouts, each test that may have timed out only because the
/// computer was busy. The test is then judged by the time that it used itself.
void retryTimeouts(TestResults& results, const std::function<JavaBuild()>& buildWithoutTimeouts,
                   const JUnitSuite& suite, const JobControl& control);

} // namespace playbench
