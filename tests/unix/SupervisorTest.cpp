#include "models/engine/process/Process.h"
#include "tests/support/Testing.h"

#include <csignal>
#include <list>
#include <sched.h>

namespace playbench::test {

class SupervisorTest : public QObject {
    Q_OBJECT

    using Kind = Process::Reading::Kind;
    static constexpr std::chrono::seconds ample{60};

    static Launch shell(const QString& script) { return {"sh", {"-c", script}}; }

    JobControl m_control;

private slots:
    void aChildThatLeftTheGroupIsEndedToo() {
        SKIP_ON("posix", "It cannot follow a process that leaves its group.");
        pid_t escaped = 0;
        {
            Process process(shell("(setsid sh -c 'echo $$; exec sleep 600' &); sleep 600"));
            escaped = std::stoi(std::string(process.readLine(ample, m_control).line));
            QCOMPARE(kill(escaped, 0), 0);
        }
        QCOMPARE(kill(escaped, 0), -1);
    }

    void aBusyMachineUsesUpNoAllowance() {
        SKIP_ON("posix", "It cannot measure processor time.");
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

    void aSignalIsNamed() {
        Process process(shell("kill -SEGV $$"));
        QCOMPARE(process.finish(ample), 128 + SIGSEGV);
        VERIFY_CONTAINS(process.exitDescription().c_str(), "was ended by signal 11 (Segmentation");
    }
};

PLAYBENCH_TEST(SupervisorTest)

} // namespace playbench::test

#include "SupervisorTest.moc"
