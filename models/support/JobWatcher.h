#pragma once

#include "models/engine/jobs/Job.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace playbench {

inline constexpr std::chrono::milliseconds frameTime{16};

/// Polls a job at screen rate, and not at all while the job is idle.
class JobWatcher : public QObject {
    Q_OBJECT

public:
    explicit JobWatcher(QObject* parent = nullptr);

    /// Watches this job until it is idle. Null stops watching.
    void watch(const Runner* job);

    bool isWatching() const { return m_timer.isActive(); }

signals:
    /// There may be more to see. The last one comes after the job has fallen idle.
    void polled();

private:
    QTimer m_timer;
    const Runner* m_job = nullptr;
};

/// A job together with its watcher.
template <typename Result>
class WatchedJob : public JobWatcher {
public:
    /// Stops the job before this one. Null leaves none.
    void reset(std::unique_ptr<Job<Result>> job = nullptr) {
        m_owned = std::move(job);
        watch(m_owned.get());
    }

    /// Call this after allowing the job further.
    void wake() { watch(m_owned.get()); }

    explicit operator bool() const { return m_owned != nullptr; }
    Job<Result>* operator->() const { return m_owned.get(); }

    /// Finished, as seen by the poll that is being signalled or an earlier one.
    bool hasEnded() const { return m_owned && !isWatching() && m_owned->isFinished(); }

private:
    std::unique_ptr<Job<Result>> m_owned;
};

} // namespace playbench
