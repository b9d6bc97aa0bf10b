// The rate of a gauntlet run flat out in the window, and how long it keeps an event waiting.
// Usage: GauntletBenchmark GAMES

#include "app/window/MainWindow.h"
#include "tests/benchmarks/EventWaits.h"
#include "views/nim/gauntlet/GauntletPage.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace playbench;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("playbench-benchmark");
    GauntletSettings settings;
    settings.games = gamesRange.parse(QApplication::arguments().value(1).toStdString());

    MainWindow window("gauntlet");
    window.resize(1280, 800);
    window.show();
    settle();

    GauntletModel& gauntlet = window.findChild<GauntletPage*>()->model();
    gauntlet.setSpeed(GauntletPace::flatOut);
    const EventWaits waits = timeEvents([&] { gauntlet.start(settings); },
                                        [&](qint64) { return !gauntlet.isUnderWay(); });
    const auto games = static_cast<double>(gauntlet.result().tally.games());
    printFigures({{"rate", 1000 * games / static_cast<double>(waits.wholeMs)},
                  {"longest_wait_ms", waits.longestMs}});
}
