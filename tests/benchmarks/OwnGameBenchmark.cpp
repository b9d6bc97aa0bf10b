#include "views/balloons/BalloonsPage.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

using namespace playbench;

/// OwnGameBenchmark FILE: plays one game of that Balloons.java on a page of 1440 by 900, with the
/// positions shown. Prints the milliseconds that each tick with 120 balloons in view took.
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    theme::apply(theme::Mode::Light);
    BalloonsPage page([] { return std::chrono::milliseconds(0); });
    page.resize(1440, 900);
    page.show();
    page.open(identifyFile(QApplication::arguments().value(1)));
    page.showCase({});
    BalloonsOnStudentCode& game = page.ownGame();
    const auto awaitFrame = [&] {
        while (page.code().tasks().isBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        page.repaint();
    };
    awaitFrame();
    game.useMouse("LEFT_CLICK", {400, 250});
    for (awaitFrame(); game.isLive() && game.frame()->score;) {
        QElapsedTimer timer;
        timer.start();
        game.step(1);
        awaitFrame();
        const auto isInView = [](QPointF centre) { return centre.y() > 0 && centre.y() < 520; };
        if (std::ranges::count_if(game.frame()->balloons, isInView) >= 120) {
            std::cout << static_cast<double>(timer.nsecsElapsed()) / 1e6 << '\n';
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
