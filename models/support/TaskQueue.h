#pragma once

#include "models/support/JobWatcher.h"

#include <deque>

namespace playbench {

/// Does tasks one after another, off the window's thread. A quick one is done before add returns.
class TaskQueue : public QObject {
    Q_OBJECT

public:
    /// A task has three parts. Start and Finish run on the window's thread, and Work between them.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const JobControl&)>;
    using Start = std::function<Work()>;

    /// What stop() does to a task.
    enum class OnStop { Abandon, KeepIfWaiting, Keep };

    TaskQueue();

    void add(Start start, OnStop onStop = OnStop::Abandon);

    /// Abandons all earlier tasks for this one.
    void replace(Work work);

    /// Abandons every task that was not added to be kept.
    void stop();
    void waitUntilDone();
    bool isBusy() const { return m_busy; }

signals:
    void busyChanged();
    void stopped();

    /// A task's work threw, so it changed nothing.
    void failed(const QString& message);

private:
    struct Task {
        Start start;
        OnStop onStop;
    };

    void proceed();

    std::deque<Task> m_waiting;
    WatchedJob<Finish> m_job;
    bool m_keepsJob = false;
    bool m_busy = false;
};

} // namespace playbench
