#include "views/town/ExperimentsPage.h"
#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/System.h"
#include "tests/support/Towns.h"
#include "views/town/TownPage.h"
#include "views/widgets/HeatPlot.h"
#include "views/widgets/LinePlot.h"

#include <QClipboard>

namespace playbench::test {

class ExperimentsPageTest : public QObject {
    Q_OBJECT

private slots:
    void itExportsWhatItsCommandWrites() {
        ExperimentsPage page;
        const QAbstractItemModelTester tester(&page.model());
        present(page);
        choose(page, "Vary", "Preference more-fruit, % of kids");
        typeIn(page, "Values", "0 40 100");
        choose(page, "Vary", "Preference apples, % of kids"); // which keeps the percentages
        typeIn(page, "Replicates", "4");
        click(page, "Start");
        WAIT_UNTIL(shownText(page).contains("12 of 12 runs"));
        const LinePlot::Line line = named<LinePlot>(page, "Sweep plot").content().lines.at(0);
        QCOMPARE(line.x, (QList<double>{0, 40, 100}));
        QVERIFY(line.low[1] < line.y[1] && line.y[1] < line.high[1]);

        const QTemporaryDir folder;
        answerWith(folder.filePath("runs.csv"));
        click(page, "Export CSV");
        click(page, "Copy as command");
        QCOMPARE(runInShell(QApplication::clipboard()->text() + " --csv -").out.toUtf8(),
                 readFile(folder.filePath("runs.csv")));
    }

    void stoppingKeepsTheRunsThatFinished() {
        ExperimentsPage page;
        present(page);
        choose(page, "Vary", "Rounds");
        typeIn(page, "Values", "1 1000000000");
        click(page, "Start");
        WAIT_UNTIL(shownText(page).contains("20 of 40 runs"));
        click(page, "Stop");
        VERIFY_CONTAINS(shownText(page), "Stopped at 20 of 40 runs");
    }

    void itRemembersItsSettingsButStartsOnlyAQuickSweep() {
        const QTemporaryDir folder;
        const SettingsStore settings(folder.filePath("settings.ini"));
        ExperimentsPage first;
        present(first);
        choose(first, "Vary", "Rounds");
        typeIn(first, "Values", "1 2");
        typeIn(first, "Houses", "5");
        typeIn(first, "Seed", "3");
        ExperimentsPage second;
        QCOMPARE(second.command(), first.command());
        QTRY_COMPARE(second.model().rowCount(), 40);

        typeIn(first, "Values", "1000000000");
        ExperimentsPage third;
        present(third);
        QVERIFY(!third.model().isRunning());
        VERIFY_CONTAINS(shownText(third), "Press Start");
    }

    void badValuesGetANote() {
        ExperimentsPage page;
        present(page);
        VERIFY_CONTAINS(shownText(page), "9 values: 0, 3, 6, …, 24");
        enter(page, "Values", "3..1");
        VERIFY_CONTAINS(shownText(page), "The end of a range");
    }

    void twoSettingsMakeAHeatMapAndBadPairsGetANote() {
        ExperimentsPage page;
        present(page);
        choose(page, "And also", "Houses");
        VERIFY_CONTAINS(shownText(page), "Both axes vary 'houses'");
        choose(page, "And also", "Kids");
        typeIn(page, "Values", "1..400");
        enter(page, "Its values", "1..400");
        VERIFY_CONTAINS(shownText(page), "The number of runs");
        typeIn(page, "Values", "0 2");
        enter(page, "Its values", "2 3 4");
        click(page, "Start");
        WAIT_UNTIL(shownText(page).contains("120 of 120 runs") && !page.model().isRunning());
        choose(page, "Measure", "Share of towns that settled");
        const QJsonObject json = runInShell(page.command() + " --json").json();
        const auto& cells = named<HeatPlot>(page, "Sweep map").content().cells;
        QCOMPARE(cells.size(), 6U);
        for (int point = 0; point < 6; ++point) {
            QCOMPARE(cells.at(point).value, json["points"][point]["settled"]["mean"].toDouble());
        }
    }

    void aDroppedTownLendsItsScriptsOrIsSweptItself() {
        ExperimentsPage page;
        present(page);
        page.open(PLAYBENCH_SOURCE "/resources/towns/rock-paper-scissors.json");
        WAIT_UNTIL(page.command().contains("--preferences"));
        choose(page, "Vary", "Preference colour-wheel, % of kids");
        VERIFY_CONTAINS(page.command(), "--vary colour-wheel");
        choose(page, "Towns", "The town in a file");
        WAIT_UNTIL(page.command().contains(".json --vary rounds"));
        click(page, "Start");
        WAIT_UNTIL(shownText(page).contains("140 of 140 runs"));
        page.open("no such town.json");
        WAIT_UNTIL(shownText(page).contains("no such town.json:"));
    }

    void aStoredShareOfAnEarlierReleaseIsStillChosen() {
        const QTemporaryDir folder;
        const SettingsStore settings(writeFile(
            folder.filePath("old.conf"), "[experiments]\nvary=Share of apples\nvalues=5 10\n"));
        VERIFY_CONTAINS(ExperimentsPage().command(), isOnWindows ? "--vary apples --values '5,10' "
                                                                 : "--vary apples --values 5,10 ");
    }

    void aRowOpensAsARun() {
        MainWindow window("experiments");
        present(window);
        auto& table = named<QTableView>(window, "Runs");
        QTRY_COMPARE(table.model()->rowCount(), 180);
        clickRow(table, 50);
        click(window, "Open run");
        settle(qobject_cast<TownPage*>(window.currentPage())->model());
        VERIFY_CONTAINS(shownText(window),
                        "100 rounds, " + cell(*table.model(), 50, SweepModel::Swaps) + " swaps");
    }
};

PLAYBENCH_TEST(ExperimentsPageTest)

} // namespace playbench::test

#include "ExperimentsPageTest.moc"
