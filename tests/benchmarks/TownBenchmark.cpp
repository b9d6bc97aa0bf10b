// How long the Town page keeps its window waiting while a large town is made and run flat out.
// Usage: TownBenchmark [KIDS | FILE]

#include "views/town/TownPage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QTabBar>

#include <iostream>

namespace playbench {
namespace {

/// Runs the event loop until `isOver`, and prints the longest time that it did not come round.
void measure(const QString& what, const std::function<void()>& begin,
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
    pulse.start(1);
    loop.exec();
    std::cout << what.toStdString() << ": " << whole.elapsed() << " ms, longest wait " << longest
              << " ms\n";
}

void measureTown(const QString& source) {
    TownPage page;
    page.resize(1128, 776);
    page.show();
    TownModel& town = page.model();
    const auto isIdle = [&](qint64) { return !town.tasks()->isBusy(); };
    measure("first picture", [] {}, [](qint64 time) { return time > 500; });
    measure(
        "set up",
        [&] {
            QFile::exists(source)
                ? page.open(source)
                : page.openRun({.kids = kidsRange.parse(source.toStdString()), .rounds = 0});
        },
        isIdle);

    town.setSpeed(static_cast<int>(TownModel::speedNames().size()) - 1);
    for (QTabBar* tabs : page.findChildren<QTabBar*>()) {
        for (int tab = tabs->count() - 1; tab >= 0; --tab) {
            tabs->setCurrentIndex(tab);
            measure(
                "flat out, " + tabs->tabText(tab), [&] { town.setRunning(true); },
                [](qint64 time) { return time > 2000; });
        }
    }
    const std::uint64_t rounds = town.simulation().counts().rounds;
    std::cout << rounds << " rounds\n";
    measure("go back", [&] { town.goTo(rounds * 2 / 3); }, isIdle);
    measure(
        "edit", [&] { page.document().edit([](TownDraft& draft) { draft.kids[0].name = "Al"; }); },
        isIdle);
}

} // namespace
} // namespace playbench

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("playbench-benchmark"); // leaves the recent files alone
    playbench::theme::apply(playbench::theme::Mode::Light);
    playbench::measureTown(QApplication::arguments().value(1, "100000"));
}
