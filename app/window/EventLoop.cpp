#include "app/window/EventLoop.h"

#include "models/platform/Platform.h"
#include "views/widgets/Field.h"

#include <QAbstractEventDispatcher>
#include <QApplication>

#include <atomic>

namespace playbench {
namespace {

std::atomic<bool> windowInterrupted = false;
std::atomic<QAbstractEventDispatcher*> dispatcherToWake = nullptr;

/// Runs in a signal handler. Waking the dispatcher only writes to a descriptor.
void noticeWindowInterrupt() {
    QAbstractEventDispatcher* dispatcher = dispatcherToWake;
    if (windowInterrupted.exchange(true) || dispatcher == nullptr) {
        std::_Exit(1);
    }
    dispatcher->wakeUp();
}

} // namespace

void runEventLoop() {
    const QObject loop;
    const auto quitIfInterrupted = [] {
        if (windowInterrupted) {
            commitTypedText();
            QApplication::exit();
        }
    };
    dispatcherToWake = QAbstractEventDispatcher::instance();
    // Both signals are needed: a busy loop never blocks, and not every dispatcher emits awake().
    QObject::connect(dispatcherToWake, &QAbstractEventDispatcher::awake, &loop, quitIfInterrupted);
    QObject::connect(dispatcherToWake, &QAbstractEventDispatcher::aboutToBlock, &loop,
                     quitIfInterrupted);
    platform::onInterrupt(noticeWindowInterrupt);
    QApplication::exec();
    dispatcherToWake = nullptr;
    if (windowInterrupted) {
        throw std::runtime_error("Interrupted.");
    }
}

} // namespace playbench
