#include "models/support/TaskQueue.h"
#include "tests/support/Testing.h"
#include "views/page/WaitForTasks.h"

#include <QSemaphore>

namespace playbench::test {

/// A test here hangs if the GUI thread waits for a worker, since only that thread can release it.
class TaskQueueTest : public QObject {
    Q_OBJECT

private slots:
    void destroyingAQueueDoesNotWaitForItsTask() {
        const auto started = std::make_shared<QSemaphore>();
        const auto gate = std::make_shared<QSemaphore>();
        const auto hasEnded = std::make_shared<std::atomic<bool>>(false);
        bool isDelivered = false;
        {
            TaskQueue tasks;
            tasks.run([=, &isDelivered](const JobControl&) {
                started->release();
                gate->acquire();
                *hasEnded = true;
                return [&isDelivered] { isDelivered = true; };
            });
            started->acquire();
        }
        QVERIFY(!*hasEnded);
        gate->release();
        WAIT_UNTIL(*hasEnded);
        QVERIFY(!isDelivered);
    }

    void eventsAreHandledWhileAViewWaits() {
        QSemaphore gate;
        bool isDelivered = false;
        TaskQueue tasks;
        tasks.run([&](const JobControl&) {
            gate.acquire();
            return [&] { isDelivered = true; };
        });
        QTimer::singleShot(0, this, [&] { gate.release(); });
        waitForTasks(tasks);
        QVERIFY(isDelivered);
    }

    void aTaskAddedByAnotherWaitsForItToReturn() {
        QStringList order;
        TaskQueue tasks;
        tasks.then([&] {
            tasks.then([&] { order << "inner"; });
            order << "outer";
        });
        QCOMPARE(order, (QStringList{"outer", "inner"}));
        QVERIFY(!tasks.isBusy());
    }
};

PLAYBENCH_TEST(TaskQueueTest)

} // namespace playbench::test

#include "TaskQueueTest.moc"
