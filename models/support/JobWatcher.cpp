#include "models/support/JobWatcher.h"

namespace playbench {

JobWatcher::JobWatcher(QObject* parent) : QObject(parent) {
    pollEveryFrame();
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_job->isIdle()) {
            m_timer.stop();
        }
        emit polled();
    });
}

void JobWatcher::easeOff() {
    constexpr std::chrono::milliseconds longest{100};
    m_timer.setInterval(std::min(longest, m_timer.intervalAsDuration() * 3 / 2));
}

void JobWatcher::watch(const Runner* job) {
    m_job = job;
    if (job == nullptr) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

} // namespace playbench
