#include "models/engine/exercises/junit/JUnitRun.h"

namespace playbench {
namespace {

using namespace std::chrono_literals;

/// These two limits count only the JVM's own time: before its first test, and as JUnit warms up.
constexpr Process::Duration startTimeout = 30s;
constexpr Process::Duration timeToWarmUp = 2s;

/// A process is measured only now and then, so a test's own time may be out by this much.
constexpr std::chrono::milliseconds measuringError = 100ms;

/// Runs as many tests as it can in one JVM, and collects the events that TestHost.java sends.
class TestRun {
public:
    TestRun(const JavaBuild& build, const JobControl& control) : m_session(build, control) {}

    /// Adds each finished test to `results`, and returns how the run ended.
    JavaReply run(const std::vector<JUnitTest>& tests, const JUnitSuite& suite,
                  TestResults& results, const JobControl& control) {
        for (const auto& [path, content] : suite.data.files.asKeyValueRange()) {
            JavaReply reply = m_session.call({host, "writeDataFile", {path.toUtf8(), content}},
                                             startTimeout, control);
            if (!reply.returned()) {
                return reply;
            }
        }
        const auto onEvent = [&](const QJsonObject& event) -> std::optional<Process::Duration> {
            noteTime();
            const QStringList named = event["tests"].toVariant().toStringList();
            if (event["event"] != "running") {
                recordResult(results, named, TestResult(event));
                return std::nullopt;
            }
            m_running = named;
            m_isInTest = event["in_test"].toBool();
            return suite.testTimeout +
                   std::max(timeToWarmUp - m_session.process().timeUsed(), Process::Duration());
        };
        JavaReply reply = m_session.call(
            {host, "run", {suite.data.resourceFolders.join('\n').toUtf8(), groupsOf(tests)}},
            startTimeout, onEvent, control);
        noteTime();
        recordResult(results, m_running, TestResult(reply));
        return reply;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr auto host = "playbench.TestHost";

    struct Span {
        Process::Duration own{};
        Process::Duration byClock{};
    };

    static QByteArray groupsOf(const std::vector<JUnitTest>& tests) {
        QMap<std::pair<QString, int>, QStringList> groups;
        for (const JUnitTest& test : tests) {
            groups[{test.outerClass, test.junit}] << test.id();
        }
        QStringList lines;
        for (const auto& [group, ids] : groups.asKeyValueRange()) {
            lines << runnerFor(group.second) + ' ' + ids.join(' ');
        }
        return lines.join('\n').toUtf8();
    }

    /// Charges the time since the last event to the test that was running.
    void noteTime() {
        const Span now{m_session.process().ownTime(), Clock::now().time_since_epoch()};
        const Span span{now.own - m_lastEvent.own, now.byClock - m_lastEvent.byClock};
        if (m_isInTest) {
            Span& longest = m_longest[m_running.front()];
            longest = span.byClock > longest.byClock ? span : longest;
        }
        m_lastEvent = now;
    }

    /// Records the result for each of these tests that has none yet.
    void recordResult(TestResults& results, const QStringList& tests, TestResult result) const {
        for (const QString& test : tests) {
            const Span span = m_longest.value(test);
            result.ownTime = duration_cast<std::chrono::milliseconds>(span.own);
            result.timeHeldUp = duration_cast<std::chrono::milliseconds>(span.byClock - span.own);
            results[test] = results.value(test, result);
        }
    }

    JavaSession m_session;
    QStringList m_running;
    bool m_isInTest = false; // false during a class's set-up, which no timeout counts
    Span m_lastEvent;
    QMap<QString, Span> m_longest;
};

/// Returns whether a busy computer may have caused the timeout. On an idle one, a timeout counts.
bool mayHaveBeenHeldUp(const TestResult& result) {
    return result.ending == TestResult::Ending::Timeout &&
           result.timeHeldUp + measuringError > result.timeout / 5;
}

} // namespace

TestResults runTests(JavaBuild build, std::vector<JUnitTest> tests, const JUnitSuite& suite,
                     const JobControl& control) {
    build.providedClasses.insert(suite.runners);
    TestResults results;
    // Each JVM finishes at least one test, so this loop ends.
    while (!tests.empty()) {
        const JavaReply reply = TestRun(build, control).run(tests, suite, results, control);
        if (std::erase_if(
                tests, [&](const JUnitTest& test) { return results.contains(test.id()); }) == 0) {
            throw StartError(
                QString("Java stopped before any test had run: %1").arg(reply.message));
        }
    }
    return results;
}

void retryTimeouts(TestResults& results, const std::function<JavaBuild()>& buildWithoutTimeouts,
                   const JUnitSuite& suite, const JobControl& control) {
    std::vector<JUnitTest> tests = suite.tests;
    std::erase_if(
        tests, [&](const JUnitTest& test) { return !mayHaveBeenHeldUp(results.value(test.id())); });
    if (tests.empty()) {
        return;
    }
    const TestResults retried = runTests(buildWithoutTimeouts(), tests, suite, control);
    for (const auto& [id, again] : retried.asKeyValueRange()) {
        TestResult& result = results[id];
        if (again.ending == TestResult::Ending::Timeout && mayHaveBeenHeldUp(again)) {
            result.ending = TestResult::Ending::HeldUp;
        } else if (again.ownTime <= result.timeout + measuringError) {
            result = again;
        }
    }
}

} // namespace playbench
