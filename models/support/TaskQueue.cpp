#include "models/support/TaskQueue.h"

#include "models/engine/text/Wording.h"

#include <QScopedValueRollback>

namespace playbench {
namespace {

/// A task that ends within this time needs no extra frame.
constexpr std::chrono::milliseconds quickTaskTime = frameTime / 4;

} // namespace

TaskQueue::TaskQueue() {
    m_poller.setInterval(frameTime);
    connect(&m_poller, &QTimer::timeout, this, [this] {
        if (m_job && !m_job->isFinished()) {
            const auto onProgress = m_onProgress; // Copy it, as it may replace the task.
            onProgress(false);
        }
        proceed();
    });
    m_untilSlow.setSingleShot(true);
    m_untilSlow.setInterval(500);
    connect(&m_untilSlow, &QTimer::timeout, this, &TaskQueue::becameSlow);
}

TaskQueue::~TaskQueue() {
    discardJob(std::move(m_job));
    for (std::unique_ptr<Runner>& job : m_abandoned) {
        discardJob(std::move(job));
    }
}

void TaskQueue::add(Start start, OnStop onStop) {
    m_waiting.push_back({std::move(start), onStop});
    proceed();
}

void TaskQueue::run(Work work, OnStop onStop) {
    add([work = std::move(work)] { return work; }, onStop);
}

void TaskQueue::addLatest(Start start) {
    if (!m_waiting.empty() && m_waiting.back().isReplaceable) {
        m_waiting.pop_back();
    }
    m_waiting.push_back({std::move(start), OnStop::Abandon, true});
    proceed();
}

void TaskQueue::then(const Finish& finish) {
    add([finish] {
        finish();
        return Work();
    });
}

bool TaskQueue::hasKeptTask() const {
    return (m_job && m_jobOnStop != OnStop::Abandon) ||
           std::ranges::any_of(m_waiting,
                               [](const Task& task) { return task.onStop != OnStop::Abandon; });
}

void TaskQueue::replace(Work work) {
    abandonAll();
    run(std::move(work));
}

void TaskQueue::stop() {
    std::erase_if(m_waiting, [](const Task& task) { return task.onStop == OnStop::Abandon; });
    if (m_jobOnStop != OnStop::Keep) {
        abandonJob();
    }
    proceed();
    emit stopped();
}

void TaskQueue::waitUntilDone() {
    while (m_job || !m_abandoned.empty()) {
        (m_job ? m_job : m_abandoned.front())->waitFor(frameTime);
        proceed();
    }
}

void TaskQueue::abandonJob() {
    if (m_job) {
        m_job->stop();
        m_job->waitFor(quickTaskTime);
        m_abandoned.push_back(std::move(m_job));
        m_onProgress = {};
    }
}

void TaskQueue::abandonAll() {
    m_waiting.clear();
    abandonJob();
}

void TaskQueue::startNext() {
    const Task task = std::move(m_waiting.front());
    m_waiting.pop_front();
    const Work work = task.start();
    if (!work) {
        return;
    }
    m_jobOnStop = task.onStop;
    auto job = startTask<Finish>(work);
    m_onProgress = [this, &running = *job](bool hasEnded) {
        if (hasEnded && running.failure()) {
            emit failed(messageOf(running.failure()));
        } else if (hasEnded) {
            running.snapshot()();
        }
    };
    m_job = std::move(job);
    m_job->waitFor(quickTaskTime);
}

void TaskQueue::proceed() {
    // A task that is added by a Start or a Finish waits until that function has returned.
    if (m_isProceeding) {
        return updateBusy();
    }
    const QScopedValueRollback proceeding(m_isProceeding, true);
    std::erase_if(m_abandoned, [](const auto& job) { return job->isFinished(); });
    while (m_job ? m_job->isFinished() : !m_waiting.empty() && m_abandoned.empty()) {
        if (m_job) {
            const std::unique_ptr<Runner> ended = std::move(m_job);
            std::exchange(m_onProgress, {})(true);
        } else {
            startNext();
        }
    }
    m_isProceeding = false; // A slot of busyChanged() may add a task.
    updateBusy();
}

void TaskQueue::updateBusy() {
    if (!m_job && m_abandoned.empty()) {
        m_poller.stop();
    } else if (!m_poller.isActive()) {
        m_poller.start();
    }
    const bool isBusy = m_job || !m_waiting.empty();
    if (std::exchange(m_isBusy, isBusy) != isBusy) {
        if (m_isBusy) {
            m_untilSlow.start();
        } else {
            m_untilSlow.stop();
        }
        emit busyChanged();
    }
}

} // namespace playbench
