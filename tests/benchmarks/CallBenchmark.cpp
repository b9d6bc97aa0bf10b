#include "models/stack/StackCallsModel.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

using namespace playbench;

/// CallBenchmark FILE: presses push and pop on the PureStack in FILE, as the Stack page does.
/// Prints the milliseconds from each of 200 presses to its answer and its picture.
int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const auto mine = std::make_shared<MyWork>();
    mine->open(QCoreApplication::arguments().value(1));
    StageCode code(Stage::Stack, mine);
    StackCallsModel calls(&code);
    const auto awaitAnswer = [&] {
        while (code.tasks().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    calls.load({{"a", "new"}, {"a", "push", "typed", "Hi"}, {"a", "peek"}});
    code.setOn(true);
    awaitAnswer();
    for (int press = 0; press < 200; ++press) {
        QElapsedTimer timer;
        timer.start();
        calls.call(press % 3 == 2 ? StackCall{"a", "pop"} : StackCall{"a", "push", "typed", "Boo"});
        awaitAnswer();
        if (calls.picture("a") == nullptr || calls.currentCall()->isWrong) {
            throw std::runtime_error("The stack did not answer, so its time means nothing.");
        }
        std::cout << static_cast<double>(timer.nsecsElapsed()) / 1e6 << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
