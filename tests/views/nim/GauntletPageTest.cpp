#include "views/nim/GauntletPage.h"
#include "tests/support/Driving.h"
#include "tests/support/Program.h"
#include "views/widgets/LinePlot.h"

#include <QSlider>

namespace playbench::test {

class GauntletPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<GauntletPage> m_page;

    void startFlatOut() const {
        QTest::keyClick(&named<QSlider>(*m_page, "Speed"), Qt::Key_End);
        click(*m_page, "Start");
    }

private slots:
    void init() {
        m_page = std::make_unique<GauntletPage>();
        present(*m_page);
        enter(*m_page, "Seed", "42");
    }

    void cleanup() { m_page.reset(); }

    void startsByShowingEachMove() {
        click(*m_page, "Start");
        WAIT_UNTIL(shownText(*m_page).contains("perfect took"));
        click(*m_page, "Pause");
        click(*m_page, "Resume");
        click(*m_page, "Stop");
        VERIFY_CONTAINS(shownText(*m_page), "Stopped at 0 of 10,000");
    }

    void givesTheCommandsResult() {
        enter(*m_page, "Left", "noisy-25");
        enter(*m_page, "Piles", "30");
        enter(*m_page, "Largest pile", "2");
        startFlatOut();
        QTRY_COMPARE(m_page->model().state(), GauntletModel::State::Finished);
        const QJsonObject json =
            runLine("gauntlet --left noisy-25 --piles 30 --max-size 2 --seed 42 --json").json();
        VERIFY_CONTAINS(shownText(*m_page),
                        "noisy-25 wins " + rateText(json["left"]["wins"].toInteger(), 10'000));
        QCOMPARE(named<QProgressBar>(*m_page, "Progress").value(), 1000);

        const LinePlot::Content& chart = named<LinePlot>(*m_page, "Win rate chart").content();
        QCOMPARE(std::ranges::count(chart.levels, LinePlot::Level::Kind::Threshold,
                                    &LinePlot::Level::kind),
                 4);
        QCOMPARE(chart.lines.front().low.back(), 100 * json["interval"][0].toDouble());
    }

    void choosingARowReplaysThatGame() {
        startFlatOut();
        auto& table = named<QTableView>(*m_page, "Games played");
        QTRY_COMPARE(m_page->model().state(), GauntletModel::State::Finished);
        QTRY_COMPARE(table.model()->rowCount(), 200);
        clickRow(table, 3);
        const ReplayModel& replay = *m_page->model().replay();
        QTRY_COMPARE(replay.record()->number, 3U);
        click(*m_page, "Next move");
        const std::size_t position = replay.position();
        click(*m_page, "Previous move");
        QCOMPARE(replay.position(), position - 1);

        enter(*m_page, "Go to game", "9876");
        QTRY_COMPARE(replay.record()->number, 9876U);
        enter(*m_page, "Go to game", "10000");
        VERIFY_CONTAINS(shownText(*m_page), "from 0 to 9,999");
    }

    void badSettingsGetNotesAndStartNothing() {
        typeIn(*m_page, "Games", "0");
        typeIn(*m_page, "Right", "<b>randon</b>");
        click(*m_page, "Start");
        VERIFY_CONTAINS(shownText(*m_page), "The number of games must be");
        VERIFY_CONTAINS(shownText(*m_page), "'<b>randon</b>'");
        QCOMPARE(m_page->model().state(), GauntletModel::State::Ready);
    }

    void aPlayerThatCannotStartIsNotBlamedOnTheUser() {
        const QTemporaryDir folder;
        m_page->open(writeFile(folder.filePath("player.py"), "def broken(:\n"));
        click(*m_page, "Start");
        QTRY_COMPARE_WITH_TIMEOUT(m_page->model().state(), GauntletModel::State::Failed, 120'000);
        VERIFY_CONTAINS(shownText(*m_page), "No game could be played.");
        VERIFY_CONTAINS(named<ReportView>(*m_page, "Problems").toPlainText(), "SyntaxError");
    }

    void anEndlessGauntletTakesInputAndEndsWithThePage() {
        enter(*m_page, "Games", "1,000,000,000,000");
        startFlatOut();
        WAIT_UNTIL(m_page->model().result().tally.games() > 100'000);
        click(*m_page, "Pause");
        click(*m_page, "Resume");
        QCOMPARE(m_page->model().state(), GauntletModel::State::Running);
    }
};

PLAYBENCH_TEST(GauntletPageTest)

} // namespace playbench::test

#include "GauntletPageTest.moc"
