#include "views/nim/play/NimPage.h"
#include "tests/support/Driving.h"

namespace playbench::test {

class NimPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<NimPage> m_page;

    PlayArena& tower() const { return named<PlayArena>(*m_page, "Tower"); }
    std::string piles() const { return m_page->model().game().tower().toString(); }
    void clickStick(Sticks take) const {
        QTest::mouseClick(tower().viewport(), Qt::LeftButton, {}, tower().placeOf(take).center());
    }

private slots:
    void init() {
        m_page = std::make_unique<NimPage>();
        m_page->model().setThinkingTime({});
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void followingTheHintsBeatsThePerfectPlayer() {
        QCOMPARE(tower().content().players[1].name, "Easy bot");
        choose(*m_page, "Play against", "Perfect");
        while (!m_page->model().game().isOver()) {
            click(*m_page, "Hint");
            clickStick(tower().selection());
            WAIT_UNTIL(m_page->model().awaitsPerson() || m_page->model().game().isOver());
        }
        VERIFY_CONTAINS(shownText(*m_page), "You win!\nNot one blunder.");
    }

    void aLostGameEndsWithItsBlundersToReviewAndRetry() {
        choose(*m_page, "Play against", "Perfect");
        enter(*m_page, "Piles, the next one first", "5");
        clickStick(2);
        WAIT_UNTIL(m_page->model().isOver());
        VERIFY_CONTAINS(shownText(*m_page), "Perfect bot wins\nYou made 1 blunder.\nMove 1: You "
                                            "took 2 of 5, where taking all 5 would have won.");
        QCOMPARE(tower().content().score[1], 1U);
        click(*m_page, "Show the blunders");
        QCOMPARE(tower().content().caption.detail,
                 "Taking all 5 would have won: they were the last sticks.");
        click(*m_page, "Next");
        click(*m_page, "Show the blunders");
        click(*m_page, "Undo");
        QCOMPARE(piles(), "5");
        clickStick(5);
        QCOMPARE(tower().content().score, (std::array<std::uint64_t, 2>{1, 0}));
    }

    void aHintGivesItsReasonOnRequest() {
        click(*m_page, "Hint");
        VERIFY_CONTAINS(tower().accessibleDescription(), "Take 6 and leave 1.");
        QVERIFY(!tower().accessibleDescription().contains("pile of 5"));
        click(*m_page, "Why?");
        VERIFY_CONTAINS(tower().accessibleDescription(), "above the pile of 5");
    }

    void twoPeoplePlayByKeyboard() {
        choose(*m_page, "Play against", "A second person");
        enter(*m_page, "Piles, the next one first", "120 3");
        QTest::keyClicks(&tower(), "115");
        QTest::keyClick(&tower(), Qt::Key_Return);
        QCOMPARE(piles(), "5 3");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space}) {
            QTest::keyClick(&tower(), key);
        }
        QCOMPARE(piles(), "3 3");
        tower().setFocus();
        QTest::keySequence(&tower(), QKeySequence::Undo);
        QCOMPARE(piles(), "5 3");
        click(*m_page, "Redo");
        QCOMPARE(piles(), "3 3");
    }

    void bothEndsOfAHugePileCanBeClicked() {
        choose(*m_page, "Play against", "A second person");
        enter(*m_page, "Piles, the next one first", "2147483647 4");
        clickStick(1);
        clickStick(2'147'483'645);
        QCOMPARE(piles(), "1 4");
    }

    void aBadTowerGetsANoteAndKeepsTheGame() {
        enter(*m_page, "Piles, the next one first", "3 0");
        VERIFY_CONTAINS(shownText(*m_page), "Pile 2 from the top");
        QCOMPARE(piles(), "7 5 1 3");
        click(*m_page, "Draw piles at random");
        QCOMPARE(named<QLineEdit>(*m_page, "Piles, the next one first").text().toStdString(),
                 piles());
        QVERIFY(!shownText(*m_page).contains("Pile 2"));
    }

    void rotisserieNimSendsTheRestRoundAndHintsByItsSearch() {
        choose(*m_page, "Game", "Rotisserie Nim");
        choose(*m_page, "Play against", "A second person");
        enter(*m_page, "Piles, the next one first", "3 5 7");
        const QAbstractItemModelTester tester(m_page->model().tower());
        click(*m_page, "Hint");
        VERIFY_CONTAINS(shownText(*m_page), "Take all 3.");
        m_page->model().take(2);
        VERIFY_CONTAINS(shownText(*m_page), "5 7 1 (front first)");
        QCOMPARE(m_page->accessibleName(), "Rotisserie Nim");
        VERIFY_CONTAINS(m_page->command(), "solve --game rotisserie 5 7 1");
        enter(*m_page, "Piles, the next one first", "100 3");
        QVERIFY(!named<QPushButton>(*m_page, "Hint").isEnabled());
        choose(*m_page, "Play against", "Perfect");
        VERIFY_CONTAINS(shownText(*m_page), "perfect cannot be used");
    }
};

PLAYBENCH_TEST(NimPageTest)

} // namespace playbench::test

#include "NimPageTest.moc"
