#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <functional>
#include <iostream>

namespace playbench {

struct EventWaits {
    qint64 wholeMs = 0;
    qint64 longestMs = 0; ///< the longest time that the event loop did not come round
};

/// Calls `begin`, and runs the event loop until `isOver`.
inline EventWaits timeEvents(const std::function<void()>& begin,
                             const std::function<bool(qint64 milliseconds)>& isOver) {
    QElapsedTimer whole;
    QElapsedTimer gap;
    qint64 longest = 0;
    QEventLoop loop;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.restart());
        if (isOver(whole.elapsed())) {
            loop.quit();
        }
    });
    whole.start();
    gap.start();
    begin();
    pulse.start(2);
    loop.exec();
    return {whole.elapsed(), longest};
}

/// Lets a window that has just been shown draw its first picture.
inline void settle() {
    timeEvents([] {}, [](qint64 time) { return time > 500; });
}

inline void printFigures(const QJsonObject& figures) {
    std::cout << QJsonDocument(figures).toJson().toStdString();
}

} // namespace playbench
