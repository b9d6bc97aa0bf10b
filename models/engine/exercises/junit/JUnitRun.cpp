#include "models/engine/exercises/junit/JUnitRun.h"

namespace playbench {
namespace {

using namespace std::chrono_literals;

/// Of the JVM's own time: before its first test, and for JUnit to warm up.
constexpr Process::Duration timeToStart = 30s;
constexpr Process::Duration timeToWarmUp = 2s;

/// A process is measured only now and then, so a test's own time may be out by this much.
constexpr std::chrono::milliseconds measuringError = 100ms;

/// The tests that one JVM gets through. TestHost.java gives the events.
class TestRun {
public:
    TestRun(const JavaBuild& build, const JobControl& control) : m_session(build, control) {}

    /// Returns how the run ended.
    JavaReply run(const std::vector<JUnitTest>& tests, const JUnitSuite& suite,
                  TestResults& results, const JobControl& control) {
        for (const auto& [path, content] : suite.data.files.asKeyValueRange()) {
            JavaReply reply = m_session.call({host, "writeDataFile", {path.toUtf8(), content}},
                                             timeToStart, control);
            if (!reply.returned()) {
                return reply;
            }
        }
        const auto onEvent = [&](const QJsonObject& event) -> std::optional<Process::Duration> {
            noteTime();
            const QStringList named = event["tests"].toVariant().toStringList();
            if (event["event"] != "running") {
                settle(results, named, TestResult(event));
                return std::nullopt;
            }
            m_running = named;
            m_isInTest = event["in_test"].toBool();
            return suite.timeForTest +
                   std::max(timeToWarmUp - m_session.process().timeUsed(), Process::Duration());
        };
        JavaReply reply = m_session.call(
            {host, "run", {suite.data.resourceFolders.join('\n').toUtf8(), groupsOf(tests)}},
            timeToStart, onEvent, control);
        noteTime();
        settle(results, m_running, TestResult(reply));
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

    /// The time since the last event belongs to the test that was running.
    void noteTime() {
        const Span now{m_session.process().ownTime(), Clock::now().time_since_epoch()};
        const Span span{now.own - m_lastEvent.own, now.byClock - m_lastEvent.byClock};
        if (m_isInTest) {
            Span& longest = m_longest[m_running.front()];
            longest = span.byClock > longest.byClock ? span : longest;
        }
        m_lastEvent = now;
    }

    /// A test's first result stands.
    void settle(TestResults& results, const QStringList& tests, TestResult result) const {
        for (const QString& test : tests) {
            const Span span = m_longest.value(test);
            result.ownTime = duration_cast<std::chrono::milliseconds>(span.own);
            result.timeHeldUp = duration_cast<std::chrono::milliseconds>(span.byClock - span.own);
            results[test] = results.value(test, result);
        }
    }

    JavaSession m_session;
    QStringList m_running;
    bool m_isInTest = false; // and not in the set-up of a class, which no timeout counts
    Span m_lastEvent;
    QMap<QString, Span> m_longest;
};

/// On a computer with a core to spare, a missed timeout stands, as under plain JUnit.
bool mayHaveBeenHeldUp(const TestResult& result) {
    return result.ending == TestResult::Ending::Timeout &&
           result.timeHeldUp + measuringError > result.timeout / 5;
}

} // namespace

TestResults runTests(JavaBuild build, std::vector<JUnitTest> tests, const JUnitSuite& suite,
                     const JobControl& control) {
    build.providedClasses.insert(suite.runners);
    TestResults results;
    // Each JVM settles at least one test, which bounds this.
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
