// How long the Town page keeps its window waiting while a large town is made and run flat out.
// Usage: TownBenchmark [KIDS | FILE]

#include "tests/benchmarks/EventWaits.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QFile>
#include <QTabBar>

namespace playbench {
namespace {

/// The longest wait in milliseconds, for each thing that a user might do.
QJsonObject measureTown(const QString& source) {
    QJsonObject waits;
    const auto measure = [&](const QString& what, const auto& begin, const auto& isOver) {
        waits[what] = timeEvents(begin, isOver).longestMs;
    };
    TownPage page;
    page.resize(1128, 776);
    page.show();
    TownModel& town = page.model();
    const auto isIdle = [&](qint64) { return !town.tasks()->isBusy(); };
    settle();
    measure(
        "set up",
        [&] {
            QFile::exists(source)
                ? page.open(identifyFile(source))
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
    measure("go back", [&] { town.goTo(rounds * 2 / 3); }, isIdle);
    measure(
        "edit", [&] { page.document().edit([](TownDraft& draft) { draft.kids[0].name = "Al"; }); },
        isIdle);
    return waits;
}

} // namespace
} // namespace playbench

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    playbench::theme::apply(playbench::theme::Mode::Light);
    playbench::printFigures(playbench::measureTown(QApplication::arguments().value(1, "100000")));
}
