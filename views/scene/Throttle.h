#pragma once

#include <QTimer>

#include <functional>

namespace playbench {

/// Limits a costly callback, such as a redraw, to one call per interval. The first request runs at
/// once, and the last is never lost.
class Throttle : public QObject {
public:
    Throttle(std::chrono::milliseconds interval, std::function<void()> callback)
        : m_callback(std::move(callback)) {
        m_timer.setSingleShot(true);
        m_timer.setInterval(interval);
        connect(&m_timer, &QTimer::timeout, this, [this] {
            if (m_pending) {
                runNow();
            }
        });
    }

    /// Runs the callback now, or at the end of the interval if it has just run.
    void request() {
        m_pending = true;
        if (!m_timer.isActive()) {
            runNow();
        }
    }

    /// Runs the callback now, and restarts the interval.
    void runNow() {
        m_pending = false;
        m_timer.start();
        m_callback();
    }

private:
    std::function<void()> m_callback;
    QTimer m_timer;
    bool m_pending = false;
};

} // namespace playbench
