#include "views/town/ExperimentsPage.h"
#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Program.h"
#include "tests/support/Towns.h"
#include "views/town/TownPage.h"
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
        choose(page, "Vary", "Share of more-fruit");
        typeIn(page, "Values", "0 40 100");
        choose(page, "Vary", "Share of apples"); // which keeps the percentages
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
        QCOMPARE(
            runLine(QApplication::clipboard()->text().section(' ', 1) + " --csv -").out.toUtf8(),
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
