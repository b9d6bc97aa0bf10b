#include "views/balloons/BalloonsPage.h"
#include "tests/support/ScoreMenu.h"
#include "views/balloons/BalloonStage.h"

namespace playbench::test {

class BalloonsPageTest : public QObject {
    Q_OBJECT

    std::chrono::milliseconds m_now{0};
    std::unique_ptr<TemporaryStore> m_kept;
    std::unique_ptr<BalloonsPage> m_page;

    BalloonView& sky() const { return named<BalloonView>(*m_page, "Sky"); }
    QTableView& tenBest() const { return named<QTableView>(*m_page, "Ten best"); }
    const balloons::World& world() const { return m_page->model().world(); }
    QString words() const { return sky().accessibleDescription(); }
    bool confettiFalls() const { return m_page->findChild<Confetti*>()->isFalling(); }

    void restart() {
        m_page.reset();
        m_page = std::make_unique<BalloonsPage>([this] { return m_now; }, m_kept->store, 1);
        present(*m_page);
        finishStoring(*m_page);
        m_page->setFocus();
    }

    /// Through the window, so that whatever lies over the sky gets its chance to be in the way.
    QPoint inWindow(QPointF point) const {
        return sky().viewport()->mapTo(m_page.get(), sky().mapFromScene(point));
    }
    void clickAt(QPointF point) const {
        QTest::mouseClick(m_page->windowHandle(), Qt::LeftButton, {}, inWindow(point));
    }

    /// However long it is, it is one frame.
    void pass(int milliseconds) {
        m_now += std::chrono::milliseconds(milliseconds);
        m_page->model().advance();
    }

    /// The centres, as drawn, of the balloons that are wholly in the sky.
    std::vector<QPointF> drawnBalloons() const {
        std::vector<QPointF> centres;
        for (const QGraphicsItem* item : sky().scene()->items()) {
            if (dynamic_cast<const BalloonItem*>(item) != nullptr && item->isVisible() &&
                sky().sceneRect().contains(item->sceneBoundingRect())) {
                centres.push_back(item->pos());
            }
        }
        return centres;
    }

    void playGame(int pops, int misses) {
        pass(1000);
        clickAt({400, 250});
        for (int miss = 0; miss < misses; ++miss) {
            clickAt({400, 20});
        }
        for (int pop = 0; pop < pops; ++pop) {
            pass(1000);
            clickAt(drawnBalloons().at(0));
        }
        pass(20'000);
        finishStoring(*m_page);
    }

private slots:
    void init() {
        m_kept = std::make_unique<TemporaryStore>();
        restart();
    }

    void cleanup() { m_page.reset(); }

    void aGameLastsTwentySecondsHoweverFewTheFrames() {
        VERIFY_CONTAINS(words(), "Click to Start Game");
        clickAt({400, 250});
        pass(3000);
        clickAt(drawnBalloons().at(0));
        QCOMPARE(words(), "Score: 1. Time: 17");
        QCOMPARE(std::ranges::count_if(sky().scene()->items(),
                                       [](const QGraphicsItem* item) {
                                           return dynamic_cast<const BurstItem*>(item) != nullptr;
                                       }),
                 1);
        pass(11'999);
        QVERIFY(!m_page->model().isNearlyOver());
        pass(5000);
        QVERIFY(m_page->model().isNearlyOver());
        QCOMPARE(words(), "Score: 1. Time: 1");
        pass(1);
        VERIFY_CONTAINS(words(), "Click to Start Game. Last score: 1.");
        pass(999);
        clickAt({400, 250});
        QTest::keyClick(&sky(), Qt::Key_Space);
        QVERIFY(inMainMenu(world()));
        pass(1);
        clickAt({600, 225}); // on the table of scores
        QCOMPARE(words(), "Score: 0. Time: 20");
    }

    void aPressAfterTimeIsUpScoresNothingThoughNoFrameSaidSo() {
        clickAt({400, 250});
        pass(19'000);
        m_now += std::chrono::seconds(1);
        clickAt(drawnBalloons().at(0));
        QCOMPARE(world().lastScore, 0);
    }

    void balloonsRiseBetweenTicks() {
        clickAt({400, 250});
        pass(2000);
        const QPointF before = drawnBalloons().back();
        pass(25);
        QCOMPARE(drawnBalloons().back(), before - QPointF(0, 3));
    }

    void clicksLandTrueAtAnySize() {
        clickAt({400, 250});
        for (const QSize size :
             {QSize(872, 676), QSize(1760, 700), QSize(900, 1400), QSize(3600, 2100)}) {
            m_page->resize(size);
            QCoreApplication::processEvents();
            pass(2025);
            const QPointF centre = drawnBalloons().at(0); // the topmost, where two overlap
            const int before = currentScore(world());
            const auto isThere = [&] { return std::ranges::count(drawnBalloons(), centre) == 1; };
            clickAt(centre + QPointF(0, 21.5));
            clickAt(centre + QPointF(12, -16)); // in the box, outside the ellipse
            QVERIFY(isThere());
            clickAt(centre + QPointF(0, -18.5));
            QVERIFY(!isThere());
            QVERIFY(currentScore(world()) > before);
        }
    }

    void aDoubleClickIsTwoPresses() {
        clickAt({400, 250});
        QTest::mouseDClick(m_page->windowHandle(), Qt::LeftButton, {}, inWindow({100, 100}));
        QCOMPARE(world().presses, 2);
    }

    void aPauseHidesTheBalloonsAndStopsTheClock() {
        QWidget other;
        const std::array<std::function<void()>, 5> waysToPause{
            [&] { QTest::keyClick(&sky(), Qt::Key_P); }, [&] { click(*m_page, "Pause"); },
            [&] { QTest::keyClick(&sky(), Qt::Key_Tab); }, [&] { present(other); },
            [&] { m_page->hide(); }};
        click(*m_page, "Start");
        for (int seconds = 20; const auto& pause : waysToPause) {
            pass(1000);
            QVERIFY(!drawnBalloons().empty());
            pause();
            pass(60'000);
            QVERIFY(drawnBalloons().empty());
            present(*m_page);
            VERIFY_CONTAINS(words(), "Paused");
            click(*m_page, "Resume");
            QCOMPARE(secondsLeft(world()), --seconds);
        }
    }

    void aWholeGameByKeyboard() {
        QTest::keyClick(&sky(), Qt::Key_Space);
        pass(3000);
        for (int pop = 0; pop < 10; ++pop) {
            const QPointF way = (drawnBalloons().at(0) - sky().aim()) / KeyboardAim::stride;
            for (int tap = 0; tap < qRound(std::abs(way.x())); ++tap) {
                QTest::keyClick(&sky(), way.x() < 0 ? Qt::Key_Left : Qt::Key_Right);
            }
            for (int tap = 0; tap < qRound(std::abs(way.y())); ++tap) {
                QTest::keyClick(&sky(), way.y() < 0 ? Qt::Key_Up : Qt::Key_Down);
            }
            QTest::keyClick(&sky(), Qt::Key_Space);
            pass(1700);
        }
        VERIFY_CONTAINS(words(), "Last score: 10. Accuracy: 100% (10 of 10)");
    }

    void heldKeysGlideUntilReleased() {
        QTest::keyClick(&sky(), Qt::Key_Space);
        QTest::keyPress(&sky(), Qt::Key_Left);
        QTest::keyPress(&sky(), Qt::Key_Up);
        pass(320);
        QCOMPARE(sky().aim(), QPointF(280, 130));
        QTest::keyRelease(&sky(), Qt::Key_Left);
        pass(1000);
        QCOMPARE(sky().aim(), QPointF(280, 0));
    }

    void onlyABetterScoreIsARecordEvenAfterARestart() {
        const QAbstractItemModelTester tester(tenBest().model());
        playGame(3, 1);
        VERIFY_CONTAINS(words(), "Accuracy: 75% (3 of 4). High score: 3, a new record!");
        QVERIFY(confettiFalls() && tenBest().isVisible());
        QCOMPARE(cell(*tenBest().model(), 0, 2), "75%");

        restart();
        VERIFY_CONTAINS(words(), "High score: 3");
        playGame(3, 0);
        QVERIFY(!words().contains("record") && !confettiFalls());
        QCOMPARE(tenBest().currentIndex().row(), 1);
        playGame(0, 0);
        QCOMPARE(tenBest().model()->rowCount(), 2);
    }

    void aRecordMustBeatWhatAnotherWindowScoredMeanwhile() {
        GameStore(m_kept->path).add(BalloonScore{QDateTime::currentDateTimeUtc(), 50, 50});
        playGame(3, 0);
        QVERIFY(words().endsWith("High score: 50") && !confettiFalls());
    }

    void anotherWindowsScoresAppearOnComingBack() {
        QWidget window;
        QWidget other;
        BalloonsPage page(steadyClock, m_kept->store);
        page.setParent(&window);
        present(window);
        present(other);
        GameStore(m_kept->path).add(BalloonScore{QDateTime::currentDateTimeUtc(), 50, 50});
        present(window);
        finishStoring(page);
        QCOMPARE(page.model().world().highScore, 50);
    }

    void scoresAreExportedAndCleared() {
        playGame(2, 1);
        const QString csv = exportScores(*m_page, m_kept->folder.filePath("out.csv"));
        QVERIFY(csv.startsWith("finished,score,presses\r\n") && csv.endsWith("Z,2,3\r\n"));
        answerClearScores(*m_page, "Clear them");
        QVERIFY(words().endsWith("High score: 0") && !tenBest().isVisible());
    }

    void itPlaysWithADamagedStore() {
        patchFile(m_kept->path, 0, "not a database");
        restart();
        VERIFY_CONTAINS(shownText(*m_page), "The file of scores was damaged");
        playGame(1, 0);
        QCOMPARE(GameStore(m_kept->path).scores<BalloonScore>().size(), 1U);
    }
};

PLAYBENCH_TEST(BalloonsPageTest)

} // namespace playbench::test

#include "BalloonsPageTest.moc"
