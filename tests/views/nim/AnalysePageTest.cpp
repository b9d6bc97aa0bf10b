#include "views/nim/analyse/AnalysePage.h"
#include "app/window/MainWindow.h"
#include "tests/support/Driving.h"
#include "tests/support/Players.h"
#include "views/nim/analyse/HeatMapPanel.h"
#include "views/nim/gauntlet/GauntletPage.h"
#include "views/nim/play/NimPage.h"

#include <QDesktopServices>
#include <QDropEvent>
#include <QMimeData>
#include <QSlider>

namespace playbench::test {

class AnalysePageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QByteArray& script) const {
        return writeFile(m_folder.filePath("player.py"), script);
    }

    QUrl m_opened;

public slots:
    void openInEditor(const QUrl& file) { m_opened = file; }

private slots:
    void opensOnAnExampleAndACellSetsUpItsGauntlet() {
        MainWindow window("analyse");
        present(window);
        AnalysisModel& analysis = static_cast<AnalysePage*>(window.currentPage())->model();
        const QAbstractItemModelTester tester(analysis.grid());
        WAIT_UNTIL(analysis.state() == AnalysisModel::State::Finished);
        VERIFY_CONTAINS(shownText(window), "take-all wins 76.09% against random, 10 points");
        VERIFY_CONTAINS(shownText(window), "On the tower 2 1 (top first) it took 2");
        QCOMPARE(cell(*analysis.grid(), 1, 9), "57.1");
        QTest::keyClick(&named<QTabBar>(window, "Map or problems"), Qt::Key_Right);
        QCOMPARE(cell(*analysis.grid(), 1, 9), "42.6");

        window.findChild<HeatMapPanel*>()->save(m_folder.filePath("map.svg"));
        VERIFY_CONTAINS(readFile(m_folder.filePath("map.svg")), "42.6");
        window.findChild<HeatMapPanel*>()->save(m_folder.filePath("map.png"));
        QVERIFY(QImage(m_folder.filePath("map.png")).width() > 800);

        clickRow(named<QTableView>(window, "Heat map"), 1, 9);
        VERIFY_CONTAINS(shownText(window), "take-all against random");
        const GauntletResult& match =
            static_cast<GauntletPage*>(window.currentPage())->model().result();
        VERIFY_NEAR(100 * *match.exactRate, 57.1428571, 1e-6);
        VERIFY_NEAR(100 * *match.bestRate, 99.789364, 1e-6);
    }

    void aDroppedPlayerRunsOnlyWhenAskedAndAgainAfterASave() {
        const QString player = write("open(__file__ + '.ran', 'w')\n" + pythonPlayer());
        MainWindow window("stack");
        present(window);
        dropOn(window, player);
        enter(window, "Piles", "2");
        QVERIFY(named<QPushButton>(*window.currentPage(), "Analyse").isEnabled());
        QVERIFY(!named<QPushButton>(*window.currentPage(), "Stop").isEnabled());
        QVERIFY(!QFile::exists(player + ".ran"));

        click(*window.currentPage(), "Analyse");
        WAIT_UNTIL(shownText(window).contains("player.py wins"));
        click(window, "Stop");
        QTRY_COMPARE(processesMentioning(player), 0);

        QFile::remove(player);
        write("def broken(:\n");
        WAIT_UNTIL(shownText(window).contains("player.py was saved."));
        click(window, "Run again");
        WAIT_UNTIL(shownText(window).contains("could not start"));
        QVERIFY(named<ReportView>(window, "Problems").isVisible());
        VERIFY_CONTAINS(named<ReportView>(window, "Problems").toPlainText(), "SyntaxError");
    }

    void attemptsAreListedAndANewTierIsCelebrated() {
        AnalysePage page;
        present(page);
        QVERIFY(!named<QAbstractButton>(page, "Open in editor").isVisible());
        const QString player = write(pythonPlayer("top = 1"));
        page.open(identifyFile(player));
        enter(page, "Piles", "1");
        QDesktopServices::setUrlHandler("file", this, "openInEditor");
        click(page, "Open in editor");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened.toLocalFile(), player);

        const QSignalSpy tiers(&page.model(), &AnalysisModel::tierReached);
        for (const char* body : {"top = 1", "top = 1", "pass", "top = 1", "pass"}) {
            write(pythonPlayer(body));
            click(page, "Analyse");
            WAIT_UNTIL(page.model().audit());
        }
        VERIFY_CONTAINS(shownText(page), "Your attempts: 38.6% → 80.9% → 38.6% → 80.9%");
        QCOMPARE(tiers.size(), 1);
        QCOMPARE(tiers.front().front(), 15);
        enter(page, "Piles", "2");
        QVERIFY(page.model().attempts().empty());
    }

    void aStarterGetsAWholeMap() {
        AnalysePage page;
        present(page);
        page.writeStarterIn("python", m_folder.path());
        enter(page, "Piles", "30");
        VERIFY_CONTAINS(shownText(page), "too many to ask about");
        enter(page, "Piles", "1");
        click(page, "Analyse");
        WAIT_UNTIL(page.model().state() == AnalysisModel::State::Finished);
        QCOMPARE(cell(*page.model().grid(), 5, 0), "38.6");
        QVERIFY(cell(*page.model().grid(), 6, 9).endsWith('*'));
    }

    void anOutsidePlayersForfeitsShowInAGauntlet() {
        GauntletPage page;
        present(page);
        dropOn(*named<QComboBox>(page, "Left").parentWidget(),
               write(pythonPlayer("if top == 9: top = 10")));
        QTest::keyClick(&named<QSlider>(page, "Speed"), Qt::Key_End);
        click(page, "Start");
        WAIT_UNTIL(page.model().state() == GauntletModel::State::Finished);
        click(page, "Details");
        VERIFY_CONTAINS(shownText(page), " forfeited");
        VERIFY_CONTAINS(named<ReportView>(page, "Problems").toPlainText(), "answer: 10");
        const std::uint64_t game = *page.model().result().forfeits[0].cases().back().game;
        clickTab(page, "Games");
        enter(page, "Go to game", QString::number(game + 1));
        WAIT_UNTIL(page.model().replay()->record() != nullptr);
        QCOMPARE(page.model().replay()->record()->number, game);
        QCOMPARE(page.model().replay()->record()->ending, Ending::IllegalMove);
    }

    void anOutsidePlayerCanBePlayedByHand() {
        NimPage page;
        page.model().setThinkingTime({});
        present(page);
        choose(page, "Play against", "Another player");
        enter(page, "Computer player", write(pythonPlayer("if top == 1: top = '! stumped'")));
        click(page, "Take 1 stick");
        WAIT_UNTIL(page.model().game().tower().toString() == "5 1 3");
        QTest::keyClicks(&named<PlayArena>(page, "Tower"), "5 ");
        WAIT_UNTIL(shownText(page).contains("player.py forfeits: exception."));
        VERIFY_CONTAINS(named<ReportView>(page, "Problems").toPlainText(), "stumped");
    }

    void aJavaPlayerOfRotisserieNimChoosesItsGame() {
        AnalysePage page;
        present(page);
        enter(page, "Piles", "2");
        page.open(identifyFile(writeFile(m_folder.filePath("queue/RotisserieNimPlayer.java"),
                                         readFile(":/starters/java/RotisserieNimPlayer.java"))));
        click(page, "Analyse");
        WAIT_UNTIL(page.model().audit().has_value());
        page.model().stop();
        VERIFY_CONTAINS(shownText(page), "One at a time wins 38.99% against random\n");
        VERIFY_CONTAINS(shownText(page), "(front first)");
        enter(page, "Piles", "8");
        VERIFY_CONTAINS(shownText(page), "7 piles of 9");
    }
};

PLAYBENCH_TEST(AnalysePageTest)

} // namespace playbench::test

#include "AnalysePageTest.moc"
