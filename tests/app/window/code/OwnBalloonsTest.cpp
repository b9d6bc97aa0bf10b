#include "app/window/MainWindow.h"
#include "tests/support/Driving.h"
#include "tests/support/OwnCode.h"
#include "views/balloons/BalloonsPage.h"
#include "views/code/CheckPage.h"
#include "views/grading/GradePage.h"

namespace playbench::test {

/// The student's own Balloons, and the whole assignment, through the window.
class OwnBalloonsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_model = ":/exercises/balloons/solution";
    std::chrono::milliseconds m_now{0};

    QString save(const QString& name, const Edits& edits = {}) const {
        return writeWork(m_folder.filePath(name), m_model, edits);
    }

    static void switchOn(BalloonsPage& page, const QString& work) {
        present(page);
        page.open(identifyFile(work));
        click(page, "My code");
        WAIT_UNTIL(page.ownGame().isLive());
    }

    static void clickAt(BalloonsPage& page, QPointF point) {
        const auto* view = page.findChild<OwnGameView*>();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(point));
        page.code().tasks().waitUntilDone();
    }

    static QColor colourAt(const BalloonsPage& page, QPointF point) {
        const auto* view = page.findChild<OwnGameView*>();
        return view->viewport()->grab().toImage().pixelColor(view->mapFromScene(point));
    }

    void letPass(BalloonsPage& page, int tenthsOfASecond) {
        for (int tenth = 0; tenth < tenthsOfASecond; ++tenth) {
            m_now += std::chrono::milliseconds(100);
            page.ownGame().advance();
            page.code().tasks().waitUntilDone();
        }
    }

private slots:
    void aGameIsPlayedFromStartToHighScore() {
        GameStore store(m_folder.filePath("games.sqlite"));
        BalloonsPage page([this] { return m_now; }, store);
        switchOn(page, PLAYBENCH_SOURCE "/tests/java/balloons/picture/Balloons.java");
        BalloonsOnStudentCode& game = page.ownGame();
        QCOMPARE(game.frame()->description(), "Click to Start Game. Last: 0. Best: 0");
        clickAt(page, {400, 250});
        letPass(page, 10);
        QCOMPARE(game.frame()->tick, 30);
        const QPointF balloon = game.frame()->balloons.back();
        QCOMPARE(colourAt(page, balloon).name(), "#7a3ff0");
        clickAt(page, balloon);
        QCOMPARE(game.click().value().scored, 1);
        QCOMPARE(colourAt(page, balloon), Qt::cyan);
        letPass(page, 195);
        QCOMPARE(game.frame()->description(), "Click to Start Game. Last: 1. Best: 1");
        QCOMPARE(page.findChild<ScoreList*>()->findChild<QAbstractItemView*>()->model()->rowCount(),
                 0);

        // The past is shown again, and is not played again.
        const int frames = game.frameCount();
        const QSignalSpy running(&page.code().tasks(), &TaskQueue::busyChanged);
        named<QSlider>(page, "Timeline").setValue(32);
        QCOMPARE(game.frame()->balloons.back(), balloon);
        clickAt(page, balloon);
        click(page, "Forward one tick");
        click(page, "Forward one tick");
        VERIFY_CONTAINS(shownText(page), "mouseEvent(world, LEFT_CLICK at ");
        VERIFY_CONTAINS(shownText(page), "Now currentScore gives 1");
        QCOMPARE(game.frameCount(), frames);
        QVERIFY(running.isEmpty());
    }

    void aSlowStartLeavesNoMessageBehind() {
        BalloonsPage page([this] { return m_now; });
        switchOn(
            page,
            save("slow", {{"World getInitialState() {",
                           "World getInitialState() { "
                           "java.util.concurrent.locks.LockSupport.parkNanos(1_500_000_000);"}}));
        VERIFY_CONTAINS(shownText(page), "Click in the picture to play your game.");
    }

    void aBrokenGameKeepsItsPictureAndRecovers_data() {
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<QString>("said");
        QTest::newRow("loop") << QByteArray("while (world.steps() == 2) {}") << "never returns";
        QTest::newRow("recursion") << QByteArray("if (world.steps() == 2) return draw(world);")
                                   << "throws StackOverflowError";
        QTest::newRow("null") << QByteArray("if (world.steps() == 2) return null;") << "an Image";
        QTest::newRow("shapes") << QByteArray("if (world.steps() == 2) return Fold((Integer i, "
                                              "Image all) -> Overlay(all, all), "
                                              "Circle(1, RED), BuildList(20));")
                                << "more than 10,000 shapes";
    }

    void aBrokenGameKeepsItsPictureAndRecovers() {
        QFETCH(const QByteArray, added);
        QFETCH(const QString, said);
        GameStore store(m_folder.filePath("games.sqlite"));
        BalloonsPage page([this] { return m_now; }, store);
        switchOn(page, save("broken", {{"Image sky =", added + " Image sky ="}}));
        clickAt(page, {400, 250});
        letPass(page, 1);
        VERIFY_CONTAINS(shownText(page), "✗ draw");
        VERIFY_CONTAINS(shownText(page), said);
        QCOMPARE(page.ownGame().frame()->tick, 1);
        QVERIFY(!page.ownGame().isRunning());
        save("broken");
        WAIT_UNTIL(page.ownGame().isLive());
    }

    void showMePlaysTheFailingCheckAgainAfterASave() {
        MainWindow window("gauntlet");
        present(window);
        openIn(window, save("wide", {{"/ 15.0", "/ 30.0"}}) + "/Balloons.java");
        click(*window.currentPage(), "Check");
        WAIT_UNTIL(shownText(window).contains("94 of 100"));
        click(*window.currentPage(), "Show me");
        auto& page = *qobject_cast<BalloonsPage*>(window.currentPage());
        WAIT_UNTIL(page.ownGame().balloonAtFault().has_value());
        VERIFY_CONTAINS(shownText(page), "the balloons after a click on no balloon");
        QCOMPARE(page.ownGame().click().value().scored, 1);
        save("wide");
        WAIT_UNTIL(shownText(page).contains("The check miss passes."));
    }

    void aStudentSeesEachBreachOnItsLine() {
        MainWindow window("check");
        present(window);
        const CheckModel& check = static_cast<CheckPage*>(window.currentPage())->model();
        WAIT_UNTIL(check.loaded());
        writeWork(m_folder.filePath("u1"), ":/exercises/u1/sample");
        openIn(window,
               save("u1", {{"return balloon.x();", "int x = 0;\nx += balloon.x();\nreturn x;"}}));
        QVERIFY(!check.loaded() || check.loaded()->name == "u1"); // not the exercise before it
        click(*window.currentPage(), "Check");
        WAIT_UNTIL(shownText(window).contains("100 of 100, before the style penalty"));
        VERIFY_CONTAINS(shownText(window), "Functional Java never changes a variable");
        QCOMPARE(named<SourceView>(*window.currentPage(), "Your source").markedLine(), 39);
    }

    void anInstructorSetsThePriceOnce() {
        GradePage page;
        present(page);
        choose(page, "Exercise", "Baskets and Balloons");
        click(page, "Grade a sample class");
        WAIT_UNTIL(page.model().marks().size() == 8);
        const auto totals = [&] {
            QStringList all;
            for (const Marks& team : page.model().marks()) {
                all << pointsText(team.total());
            }
            return all.join('/');
        };
        QCOMPARE(totals(), "100/98/95.4//96.8//88.2/98");
        click(page, "Next to decide");
        VERIFY_CONTAINS(shownText(page), "Say what that costs");
        enter(page, "Style penalty", "10");
        QVERIFY(!shownText(page).contains("Say what that costs"));
        QCOMPARE(totals(), "100/98/95.4/85.2/96.8/88.4/88.2/98");
    }
};

PLAYBENCH_TEST(OwnBalloonsTest)

} // namespace playbench::test

#include "OwnBalloonsTest.moc"
