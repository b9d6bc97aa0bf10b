#include "models/support/JobWatcher.h"

namespace playbench {

JobWatcher::JobWatcher(QObject* parent) : QObject(parent) {
    m_timer.setInterval(frameTime);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_job->isIdle()) {
            m_timer.stop();
        }
        emit polled();
    });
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
