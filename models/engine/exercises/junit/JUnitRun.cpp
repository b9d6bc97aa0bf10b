#include "models/engine/exercises/junit/JUnitRun.h"

#include "models/engine/process/Process.h"
#include "models/engine/text/Wording.h"

#include <QDataStream>
#include <QJsonArray>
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

/// One JVM. TestHost.java gives the protocol.
class TestSession {
public:
    TestSession(const JavaBuild& build, const std::vector<JUnitTest>& tests,
                const JobControl& control)
        : m_java(launchFor(build, tests, control)) {}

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
            if (event["event"] == "running") {
                m_running = testsIn(event);
                deadline =
                    isLate ? deadline : std::max(m_java.timeUsed(), timeToWarmUp) + timeForTest;
            } else {
                settle(results, testsIn(event), event);
            }
        }
        settle(results, m_running, {{"event", isLate ? "late" : "crashed"}, {"message", ending()}});
    }

    QString ending() { return printable(m_java.exitDescription()); }
    QString errors() { return printable(m_java.errorTail()); }

private:
    Launch launchFor(const JavaBuild& build, const std::vector<JUnitTest>& tests,
                     const JobControl& control) const {
        QMap<std::pair<QString, int>, QStringList> methodsByClass;
        for (const JUnitTest& test : tests) {
            methodsByClass[{test.className, test.junit}] << test.method;
        }
        Launch launch = build.launch("TestHost", control);
        QDataStream out(&launch.input, QDataStream::Append);
        out << QByteArray::fromStdString(m_password) << static_cast<qint32>(methodsByClass.size());
        for (const auto& [testClass, methods] : methodsByClass.asKeyValueRange()) {
            out << testClass.first.toUtf8() << runnerFor(testClass.second).toUtf8()
                << methods.join(' ').toUtf8();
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

    static QStringList testsIn(const QJsonObject& event) {
        QStringList names;
        for (const auto method : event["methods"].toArray()) {
            names << JUnitTest{{}, event["class"].toString(), method.toString(), 0}.fullName();
        }
        return names;
    }

    /// The first word on a test stands.
    static void settle(TestResults& results, const QStringList& tests, const QJsonObject& event) {
        for (const QString& test : tests) {
            results[test] = results.value(test, event);
        }
    }

    std::string m_password = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    Process m_java;
    QStringList m_running;
};

} // namespace

TestResults runTests(const JavaBuild& build, std::vector<JUnitTest> tests,
                     std::chrono::seconds timeForTest, const JobControl& control) {
    TestResults results;
    // Each JVM settles at least one test, which bounds this.
    while (!tests.empty()) {
        TestSession session(build, tests, control);
        session.run(results, timeForTest, control);
        if (std::erase_if(tests, [&](const JUnitTest& test) {
                return results.contains(test.fullName());
            }) == 0) {
            throw StartError(QString("Java %1 before any test had run.\n%2")
                                 .arg(session.ending(), session.errors()));
        }
    }
    return results;
}

} // namespace playbench
