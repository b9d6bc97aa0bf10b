#include "models/engine/process/Process.h"
#include "models/engine/process/Tools.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>

namespace playbench::test {

class ProcessTest : public QObject {
    Q_OBJECT

    using Kind = Process::Reading::Kind;
    static constexpr std::chrono::seconds ample{60};

    static Launch python(const QString& script) {
        return {findPython(),
                {"-c", "import subprocess, sys, time\n"
                       "def start(code): return subprocess.Popen([sys.executable, '-c', code])\n" +
                           script}};
    }

    JobControl m_control;

private slots:
    void exchangesLinesAndReportsTheEnd() {
        Process process(python("sys.stdout.buffer.write(input().encode() + b'\\r\\nlast')\n"
                               "sys.stderr.buffer.write(b'oops\\n'); sys.exit(3)"));
        QCOMPARE(process.readLine(std::chrono::milliseconds(20), m_control).kind, Kind::Timeout);
        process.send("hello\n");
        QCOMPARE(std::string(process.readLine(ample, m_control).line), "hello");
        QCOMPARE(std::string(process.readLine(ample, m_control).line), "last");
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Closed);
        QCOMPARE(process.exitDescription(), "exited with status 3");
        QCOMPARE(process.errorTail(), "oops\n");
    }

    void anEndlessLineIsCutOff() {
        Process process(python("while True: print(end='x' * 999)"));
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Overlong);
    }

    void everyArgumentArrivesAsItWas() {
        const QStringList words{"",         "a b", "\"",     "a\\",   "a b\\", "\\\"",
                                "\\\\\" x", "*",   "%PATH%", "é日本", "a\nb"};
        Launch launch = python("import json; print(json.dumps(sys.argv[1:]))");
        launch.arguments << words;
        const QByteArray echoed = runToEnd(launch, ample, m_control).output.toUtf8();
        QCOMPARE(QJsonDocument::fromJson(echoed).toVariant().toStringList(), words);
    }

    void muchInputAndOutputPassAtOnce() {
        constexpr int lines = 20'000;
        Process process(python("for line in sys.stdin: print(len(line))"));
        process.send(QByteArray(99, 'x').append('\n').repeated(lines));
        process.closeInput();
        int answers = 0;
        while (process.readLine(ample, m_control).line == "100") {
            ++answers;
        }
        QCOMPARE(answers, lines);
    }

    void whatItStartedDoesNotKeepItsOutputOpen() {
        Process process(python("start('import time; time.sleep(600)')"));
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Closed);
        QCOMPARE(process.finish(), 0);
    }

    void anAllowanceEndsForALoopAndForASleeper() {
        constexpr std::chrono::milliseconds allowance{100};
        for (const char* script : {"start('while True: pass').wait()", "time.sleep(600)"}) {
            Process process(python(script));
            QCOMPARE(process.readLineWithin(allowance, m_control).kind, Kind::Timeout);
            QVERIFY(process.timeUsed() >= allowance - std::chrono::milliseconds(1));
        }
    }

    void theMemoryCapHoldsForAllThatItStartsTogether() {
        SKIP_ON("posix", "It cannot measure memory.");
        Launch launch = python("hog = 'import time; a = \"x\" * 40000000; time.sleep(600)'\n"
                               "for child in [start(hog) for _ in range(4)]: child.wait()");
        launch.memoryCap = 100 * mebibyte;
        Process process(launch);
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Closed);
        QCOMPARE(process.exitDescription(), "was ended for taking over 100 MiB of memory");
    }

    void aMissingProgramIsAnError() {
        QVERIFY_THROWS_EXCEPTION(StartError, Process({"no-such-program-anywhere"}));
        QVERIFY_THROWS_EXCEPTION(StartError, Process({"./no/such/file"}));
    }

    void runToEndGivesUpInTime() {
        QCOMPARE(runToEnd(python("print(1); sys.exit(4)"), ample, m_control).status, 4);
        QVERIFY(!runToEnd(python("while True: print(1)"), std::chrono::milliseconds(100), m_control)
                     .status);
    }
};

PLAYBENCH_TEST(ProcessTest)

} // namespace playbench::test

#include "ProcessTest.moc"
