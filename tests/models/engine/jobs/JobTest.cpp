#include "models/engine/jobs/TimeCap.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>

#include <numeric>

namespace playbench::test {

class JobTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint64_t>;

    /// Lists its items. Some chunks are slow, so that they finish out of turn.
    static Job<Numbers>::Worker lister() {
        return [](Chunk chunk, const JobControl&) {
            std::this_thread::sleep_for(std::chrono::microseconds(chunk.first % 7 == 0 ? 500 : 0));
            return [chunk](Numbers& numbers) {
                for (std::uint64_t item = chunk.first; item < chunk.end(); ++item) {
                    numbers.push_back(item);
                }
            };
        };
    }

    static Numbers upTo(std::uint64_t count) {
        Numbers numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        return numbers;
    }

private slots:
    void aTimeCapStopsWorkThatNeverEnds() {
        const auto endless = [](const JobControl& control) {
            while (control.shouldContinue()) {
                std::this_thread::yield();
            }
        };
        QVERIFY(!finishesWithin(std::chrono::milliseconds(50), JobControl(), endless));
        QVERIFY(finishesWithin(std::chrono::minutes(5), JobControl(), [](const JobControl&) {}));
    }

    void mergesInOrder() {
        const Job<Numbers> job({.items = 5000, .largestChunk = 16, .threads = 7}, {}, lister);
        WAIT_UNTIL(job.isFinished());
        QCOMPARE(job.snapshot(), upTo(5000));
    }

    /// With Qt's regular expression JIT on, MinGW can crash such a worker as it ends.
    void workersThatUsedARegularExpressionEndSafely() {
        const auto finder = [] {
            return [](Chunk chunk, const JobControl&) {
                const QString found = QRegularExpression("\\d+").match("pile 7").captured();
                const auto count = static_cast<qsizetype>(chunk.count);
                return [=](QString& all) { all += found.repeated(count); };
            };
        };
        for (int round = 0; round < 100; ++round) {
            const Job<QString> job({.items = 8, .largestChunk = 1, .threads = 8}, {}, finder);
            QVERIFY(job.waitFor(std::chrono::minutes(5)));
            QCOMPARE(job.snapshot(), "77777777");
        }
    }

    void goesOnlyAsFarAsAllowed() {
        Job<Numbers> job({.items = 100, .largestChunk = 16, .threads = 3, .allowed = 41}, {},
                         lister);
        WAIT_UNTIL(job.done() >= 41);
        QVERIFY(!job.waitFor(std::chrono::milliseconds(100)));
        QCOMPARE(job.snapshot(), upTo(41));
        job.allow(unlimited);
        WAIT_UNTIL(job.isFinished());
        QCOMPARE(job.done(), 100U);
    }

    void doesNothingWhilePaused() {
        Job<Numbers> job({.items = 100, .threads = 2, .allowed = 0}, {}, lister);
        job.pause();
        job.allow(unlimited);
        QVERIFY(!job.waitFor(std::chrono::milliseconds(100)));
        QCOMPARE(job.done(), 0U);
        job.resume();
        QTRY_COMPARE(job.done(), 100U);
    }

    void aStoppedJobHoldsAWholeBeginning() {
        Job<Numbers> job({.items = unlimited - 1, .largestChunk = 4, .threads = 5}, {}, lister);
        WAIT_UNTIL(job.done() > 200);
        job.pause();
        job.stop();
        WAIT_UNTIL(job.isFinished());
        QCOMPARE(job.snapshot(), upTo(job.done()));
    }

    void aWorkersExceptionEndsTheJob() {
        const auto task = startTask<int>([](const JobControl&) -> int { throw InputError("No."); });
        WAIT_UNTIL(task->isFinished());
        QCOMPARE(refusal([&] { std::rethrow_exception(task->failure()); }), "No.");
    }
};

PLAYBENCH_TEST(JobTest)

} // namespace playbench::test

#include "JobTest.moc"
