#pragma once

#include "models/engine/exercises/junit/JUnitSuite.h"

namespace playbench {

/// By JUnitTest::fullName, TestHost.java's last word on each test. One more event is possible:
/// "crashed", whose "message" says how Java ended.
using TestResults = QMap<QString, QJsonObject>;

/// A test that loops, crashes or exits ends its JVM, and another is started for those that are
/// left. Throws StartError and Stopped.
TestResults runTests(const JavaBuild& build, std::vector<JUnitTest> tests,
                     std::chrono::seconds timeForTest, const JobControl& control);

} // namespace playbench
