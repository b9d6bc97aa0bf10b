#include "models/engine/exercises/junit/JUnitRun.h"

#include "models/engine/process/Process.h"
#include "models/engine/text/Wording.h"

#include <QDataStream>
#include <QJsonDocument>
#include <QUuid>

namespace playbench {
namespace {

using namespace std::chrono_literals;

/// Of the JVM's own time: before its first test, for JUnit to warm up, and to say where it is
/// stuck.
constexpr Process::Duration timeToStart = 30s;
constexpr Process::Duration timeToWarmUp = 2s;
constexpr Process::Duration timeToReport = 2s;

/// A process is measured only now and then, so a test's own time may be out by this much.
constexpr std::chrono::milliseconds measuringError = 100ms;

/// One JVM. TestHost.java gives the protocol.
class TestSession {
public:
    TestSession(const JavaBuild& build, const std::vector<JUnitTest>& tests,
                const JUnitSuite& suite, const JobControl& control)
        : m_java(launchFor(build, tests, suite, control)) {}

    void run(TestResults& results, Process::Duration timeForTest, const JobControl& control) {
        Process::Duration deadline = timeToStart;
        bool isLate = false;
        for (Process::Reading reading{Process::Reading::Kind::Line};
             reading.kind != Process::Reading::Kind::Closed;) {
            if (m_java.timeUsed() > deadline) {
                if (std::exchange(isLate, true)) {
                    break;
                }
                m_java.closeInput();
                deadline = m_java.timeUsed() + timeToReport;
            }
            reading = m_java.readLine(50ms, control);
            const QJsonObject event = eventIn(reading.line);
            if (event.isEmpty()) {
                continue;
            }
            noteTime();
            const QStringList tests = event["tests"].toVariant().toStringList();
            if (event["event"] == "running") {
                m_running = tests;
                m_isInTest = event["in_test"].toBool();
                deadline =
                    isLate ? deadline : std::max(m_java.timeUsed(), timeToWarmUp) + timeForTest;
            } else {
                settle(results, tests, TestResult(event));
            }
        }
        TestResult last;
        last.ending = isLate ? TestResult::Ending::Late : TestResult::Ending::Crashed;
        last.message = ending();
        settle(results, m_running, last);
    }

    QString ending() { return printable(m_java.exitDescription()); }
    QString errors() { return printable(m_java.errorTail()); }

private:
    using Clock = std::chrono::steady_clock;

    struct Span {
        Process::Duration own{};
        Process::Duration byClock{};
    };

    Launch launchFor(const JavaBuild& build, const std::vector<JUnitTest>& tests,
                     const JUnitSuite& suite, const JobControl& control) const {
        QMap<std::pair<QString, int>, QStringList> groups;
        for (const JUnitTest& test : tests) {
            groups[{test.outerClass, test.junit}] << test.id();
        }
        Launch launch = build.launch("TestHost", control);
        QDataStream out(&launch.input, QDataStream::Append);
        out << QByteArray::fromStdString(m_password)
            << static_cast<qint32>(suite.data.files.size());
        for (const auto& [path, content] : suite.data.files.asKeyValueRange()) {
            out << path.toUtf8() << content;
        }
        out << static_cast<qint32>(suite.data.resourceFolders.size());
        for (const QString& folder : suite.data.resourceFolders) {
            out << folder.toUtf8();
        }
        out << static_cast<qint32>(groups.size());
        for (const auto& [group, ids] : groups.asKeyValueRange()) {
            out << runnerFor(group.second).toUtf8() << ids.join(' ').toUtf8();
        }
        return launch;
    }

    /// Empty for a line that is not the host's.
    QJsonObject eventIn(std::string_view line) const {
        return line.starts_with(m_password)
                   ? QJsonDocument::fromJson(
                         QByteArrayView(line.substr(m_password.size())).toByteArray())
                         .object()
                   : QJsonObject();
    }

    /// The time since the last event belongs to the test that was running.
    void noteTime() {
        const Span now{m_java.ownTime(), Clock::now().time_since_epoch()};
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

    std::string m_password = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    Process m_java;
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
        TestSession session(build, tests, suite, control);
        session.run(results, suite.timeForTest, control);
        if (std::erase_if(
                tests, [&](const JUnitTest& test) { return results.contains(test.id()); }) == 0) {
            throw StartError(QString("Java %1 before any test had run.\n%2")
                                 .arg(session.ending(), session.errors()));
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
