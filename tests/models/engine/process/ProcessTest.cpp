#include "models/engine/process/Process.h"
#include "tests/support/Testing.h"

#include <csignal>
#include <list>
#include <sched.h>

namespace playbench::test {

class ProcessTest : public QObject {
    Q_OBJECT

    using Kind = Process::Reading::Kind;
    static constexpr std::chrono::seconds ample{60};

    static Launch shell(const QString& script) { return {"sh", {"-c", script}}; }

    JobControl m_control;

private slots:
    void exchangesLinesAndReportsTheEnd() {
        Process process(shell("read word; printf '%s\r\nlast' $word; echo oops >&2; exit 3"));
        QCOMPARE(process.readLine(std::chrono::milliseconds(20), m_control).kind, Kind::Timeout);
        process.send("hello\n");
        QCOMPARE(std::string(process.readLine(ample, m_control).line), "hello");
        QCOMPARE(std::string(process.readLine(ample, m_control).line), "last");
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Closed);
        QCOMPARE(process.exitDescription(), "exited with status 3");
        QCOMPARE(process.errorTail(), "oops\n");
    }

    void anEndlessLineIsCutOff() {
        Process process({"cat", {"/dev/zero"}});
        QCOMPARE(process.readLine(ample, m_control).kind, Kind::Overlong);
    }

    void aChildThatLeftTheGroupIsEndedToo() {
        pid_t escaped = 0;
        {
            Process process(shell("(setsid sh -c 'echo $$; exec sleep 600' &); sleep 600"));
            escaped = std::stoi(std::string(process.readLine(ample, m_control).line));
            QCOMPARE(kill(escaped, 0), 0);
        }
        QCOMPARE(kill(escaped, 0), -1);
    }

    void aBusyMachineUsesUpNoAllowance() {
        const QString core = QString::number(sched_getcpu());
        std::list<Process> load;
        for (int loop = 0; loop < 8; ++loop) {
            load.emplace_back(Launch{"taskset", {"-c", core, "sh", "-c", "while :; do :; done"}});
        }
        // Its ninth of the core makes this take longer, by the clock, than even a sleeper may.
        Process process({"taskset",
                         {"-c", core, "python3", "-c",
                          "import time\nwhile time.process_time() < 0.4: pass\nprint()"}});
        QCOMPARE(process.readLineWithin(std::chrono::seconds(1), m_control).kind, Kind::Line);
    }

    void anAllowanceEndsForALoopAndForASleeper() {
        constexpr std::chrono::milliseconds allowance{100};
        for (const char* script : {"(while :; do :; done); :", "sleep 600"}) {
            Process process(shell(script));
            QCOMPARE(process.readLineWithin(allowance, m_control).kind, Kind::Timeout);
            QVERIFY(process.timeUsed() >= allowance - std::chrono::milliseconds(1));
        }
    }

    void theMemoryCapHoldsForAllThatItStartsTogether() {
        Launch launch = shell("for i in 1 2 3 4; do python3 -c \"import time; a = 'x' * 40000000; "
                              "time.sleep(600)\" & done; wait");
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
        QCOMPARE(runToEnd(shell("echo a; exit 4"), ample, m_control).status, 4);
        QVERIFY(!runToEnd({"yes"}, std::chrono::milliseconds(100), m_control).status);
    }
};

PLAYBENCH_TEST(ProcessTest)

} // namespace playbench::test

#include "ProcessTest.moc"
