#include "views/page/WaitForTasks.h"

#include <QEventLoop>
#include <QGuiApplication>

namespace playbench {

void waitForTasks(const TaskQueue& tasks) {
    if (!tasks.isBusy()) {
        return;
    }
    QEventLoop loop;
    QObject::connect(&tasks, &TaskQueue::busyChanged, &loop, &QEventLoop::quit);
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    // exec() returns -1 once the application is exiting.
    while (tasks.isBusy() && loop.exec(QEventLoop::ExcludeUserInputEvents) == 0) {
    }
    QGuiApplication::restoreOverrideCursor();
}

} // namespace playbench
