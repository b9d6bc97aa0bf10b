#pragma once

#include "models/engine/jobs/Job.h"
#include "models/support/FrameTime.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace playbench {

/// Runs background tasks one after another, and delivers their results on the GUI thread. A quick
/// task is done before the call that adds it returns. Only waitUntilDone() waits for a slow one.
class TaskQueue : public QObject {
    Q_OBJECT

public:
    /// A task has three parts. Start runs on the GUI thread and returns Work, or null if there is
    /// nothing to do. Work runs on a worker thread and returns Finish, which runs on the GUI
    /// thread. Work must own all that it uses, because it can outlive the queue.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const JobControl&)>;
    using Start = std::function<Work()>;

    /// Selects what stop() does to a task. KeepIfWaiting keeps it only if it has not started.
    enum class OnStop { Abandon, KeepIfWaiting, Keep };

    TaskQueue();

    /// Stops the running task, and does not wait for it.
    ~TaskQueue() override;

    void add(Start start, OnStop onStop = OnStop::Abandon);

    /// Adds a task that needs no Start.
    void run(Work work, OnStop onStop = OnStop::Abandon);

    /// Adds a task of which only the newest matters. It replaces the last waiting task, if that was
    /// also added by addLatest().
    void addLatest(Start start);

    /// Calls `finish` once the earlier tasks are done.
    void then(const Finish& finish);

    /// Abandons all earlier tasks, and runs this one.
    void replace(Work work);

    /// Abandons all earlier tasks, and polls a running job. `onProgress` is called once per frame,
    /// and once more, with true, when the job has ended.
    template <typename Result, std::invocable<const Job<Result>&, bool> OnProgress>
    void follow(std::unique_ptr<Job<Result>> job, OnProgress onProgress) {
        abandonAll();
        m_onProgress = [&running = *job, onProgress](bool hasEnded) {
            onProgress(running, hasEnded);
        };
        m_job = std::move(job);
        m_jobOnStop = OnStop::Abandon;
        updateBusy();
    }

    /// Abandons every task that was not added to be kept.
    void stop();

    /// Blocks until every task is done. It is for the destructor of a model that may still have to
    /// save something. A view uses waitForTasks().
    void waitUntilDone();
    bool isBusy() const { return m_isBusy; }

    /// Returns the running task's job, which reports its progress, or null if there is none.
    const Runner* job() const { return m_job.get(); }

    /// Returns whether a running or waiting task was added with OnStop::Keep or KeepIfWaiting.
    bool hasKeptTask() const;

    /// Returns whether the queue has been busy for long enough that the user should be told.
    bool isSlow() const { return m_isBusy && !m_untilSlow.isActive(); }

signals:
    void busyChanged();

    /// Emitted when the queue has been busy for half a second without a break.
    void becameSlow();

    void stopped();

    /// Emitted when a task's Work throws. The task's Finish is not called.
    void failed(const QString& message);

private:
    struct Task {
        Start start;
        OnStop onStop;
        bool isReplaceable = false;
    };

    void abandonJob();
    void abandonAll();
    void startNext();
    /// Delivers the results of finished tasks, and starts waiting ones.
    void proceed();
    void updateBusy();

    std::deque<Task> m_waiting;
    std::unique_ptr<Runner> m_job;
    std::function<void(bool hasEnded)> m_onProgress;
    OnStop m_jobOnStop = OnStop::Abandon;

    /// Jobs that were stopped but have not ended yet. The next task waits for them, so that two
    /// tasks never share data at the same time.
    std::vector<std::unique_ptr<Runner>> m_abandoned;

    QTimer m_poller;
    QTimer m_untilSlow;
    bool m_isBusy = false;
    bool m_isProceeding = false;
};

} // namespace playbench
