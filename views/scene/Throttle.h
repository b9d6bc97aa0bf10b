#pragma once

#include <QTimer>

#include <functional>

namespace playbench {

/// Keeps costly drawing to a few times a second. The first request is met at once, and the last
/// is never lost.
class Throttle : public QObject {
public:
    Throttle(std::chrono::milliseconds rest, std::function<void()> act) : m_act(std::move(act)) {
        m_resting.setSingleShot(true);
        m_resting.setInterval(rest);
        connect(&m_resting, &QTimer::timeout, this, [this] {
            if (m_wanted) {
                actNow();
            }
        });
    }

    void request() {
        m_wanted = true;
        if (!m_resting.isActive()) {
            actNow();
        }
    }

    void actNow() {
        m_wanted = false;
        m_resting.start();
        m_act();
    }

private:
    std::function<void()> m_act;
    QTimer m_resting;
    bool m_wanted = false;
};

} // namespace playbench
