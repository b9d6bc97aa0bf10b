#include "views/cards/MemoryPage.h"
#include "tests/support/Cards.h"
#include "tests/support/Driving.h"

namespace playbench::test {

class MemoryPageTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameByMouse() {
        MemoryPage page;
        present(page);
        auto& board = named<BoardView>(page, "Board");
        const MemoryGame& game = page.model().game();
        for (int row = 0; row < 12; ++row) {
            if (!game.takenBy(row)) {
                clickRow(board, row);
                clickRow(board, partnerOf(game, row));
            }
        }
        VERIFY_CONTAINS(shownText(page),
                        "You took 6 turns. Par, the average for a perfect memory, is 9.2.");
    }

    void twoPeopleByKeyboard() {
        MemoryPage page;
        present(page);
        choose(page, "Players", "Two people");
        auto& board = named<BoardView>(page, "Board");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(&board, key);
        }
        QCOMPARE(page.model().game().turns(), 1);
        QVERIFY(!page.model().game().card(1).isFaceDown());
        VERIFY_CONTAINS(shownText(page), "Player 1's turn");
    }

    void everyBoardFitsTheWindow() {
        MemoryPage page;
        present(page);
        auto& board = named<BoardView>(page, "Board");
        for (int pairs = 2; pairs <= 26; ++pairs) {
            enter(page, "Pairs", QString::number(pairs));
            QVERIFY(board.viewport()->rect().contains(
                board.visualRect(page.model().index(2 * pairs - 1))));
        }
    }
};

PLAYBENCH_TEST(MemoryPageTest)

} // namespace playbench::test

#include "MemoryPageTest.moc"
