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

    /// For requests of which only the newest matters. It replaces the last waiting task, if that
    /// was added this way too.
    void addLatest(Start start);

    /// Calls `finish` once the earlier tasks are done.
    void then(const Finish& finish);

    /// Abandons all earlier tasks for this one.
    void replace(Work work);

    /// Abandons every task that was not added to be kept.
    void stop();
    void waitUntilDone();
    bool isBusy() const { return m_busy; }

    /// Whether any task that was added to be kept is still to finish.
    bool hasKeptTask() const;

    /// Busy for long enough that the user should be told.
    bool isSlow() const { return m_busy && !m_untilSlow.isActive(); }

signals:
    void busyChanged();
    void becameSlow();
    void stopped();

    /// A task's work threw, so it changed nothing.
    void failed(const QString& message);

private:
    struct Task {
        Start start;
        OnStop onStop;
        bool isReplaceable = false;
    };

    void proceed();

    std::deque<Task> m_waiting;
    WatchedJob<Finish> m_job;
    OnStop m_jobOnStop = OnStop::Abandon;
    QTimer m_untilSlow;
    bool m_busy = false;
};

} // namespace playbench
