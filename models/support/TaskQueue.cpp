#include "models/support/TaskQueue.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TaskQueue::TaskQueue() {
    connect(&m_job, &JobWatcher::polled, this, &TaskQueue::proceed);
    m_untilSlow.setSingleShot(true);
    m_untilSlow.setInterval(500);
    connect(&m_untilSlow, &QTimer::timeout, this, &TaskQueue::becameSlow);
}

void TaskQueue::add(Start start, OnStop onStop) {
    m_waiting.push_back({std::move(start), onStop});
    proceed();
}

void TaskQueue::addLatest(Start start) {
    if (!m_waiting.empty() && m_waiting.back().isReplaceable) {
        m_waiting.pop_back();
    }
    m_waiting.push_back({std::move(start), OnStop::Abandon, true});
    proceed();
}

void TaskQueue::then(const Finish& finish) {
    add([finish] { return [finish](const JobControl&) { return finish; }; });
}

bool TaskQueue::hasKeptTask() const {
    return (m_job && m_jobOnStop != OnStop::Abandon) ||
           std::ranges::any_of(m_waiting,
                               [](const Task& task) { return task.onStop != OnStop::Abandon; });
}

void TaskQueue::replace(Work work) {
    m_waiting.clear();
    m_job.reset();
    add([work = std::move(work)] { return work; });
}

void TaskQueue::stop() {
    std::erase_if(m_waiting, [](const Task& task) { return task.onStop == OnStop::Abandon; });
    if (m_jobOnStop != OnStop::Keep) {
        m_job.reset();
    }
    proceed();
    emit stopped();
}

void TaskQueue::waitUntilDone() {
    while (m_job) {
        m_job->waitFor(frameTime);
        proceed();
    }
}

void TaskQueue::proceed() {
    while (m_job ? m_job->isFinished() : !m_waiting.empty()) {
        if (m_job) {
            const std::exception_ptr failure = m_job->failure();
            const Finish finish = m_job->snapshot();
            m_job.reset();
            if (failure) {
                emit failed(messageOf(failure));
            } else {
                finish();
            }
        } else {
            const Task task = std::move(m_waiting.front());
            m_waiting.pop_front();
            m_jobOnStop = task.onStop;
            m_job.reset(startTask<Finish>(task.start()));
            m_job->waitFor(frameTime / 4);
        }
    }
    if (std::exchange(m_busy, static_cast<bool>(m_job)) != static_cast<bool>(m_job)) {
        m_busy ? m_untilSlow.start() : m_untilSlow.stop();
        emit busyChanged();
    }
}

} // namespace playbench
