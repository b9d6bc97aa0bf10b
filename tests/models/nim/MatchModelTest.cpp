#include "models/nim/play/MatchModel.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class MatchModelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MatchModel> m_match;

    std::string tower() const { return m_match->game().tower().toString(); }

private slots:
    void init() {
        m_match = std::make_unique<MatchModel>();
        m_match->setThinkingTime({});
        new QAbstractItemModelTester(m_match->tower(), m_match->tower());
        new QAbstractItemModelTester(m_match->history(), m_match->history());
    }

    void twoPeopleUndoAndRedoOneMoveAtATime() {
        m_match->start({parseTower("3 2"), std::nullopt});
        m_match->take(4);
        QCOMPARE(tower(), "3 2");
        m_match->take(3);
        m_match->take(2);
        QCOMPARE(m_match->status(), "Right wins");
        QCOMPARE(cell(*m_match->history(), 1, 1), "Right");
        m_match->undo();
        m_match->undo();
        QVERIFY(!m_match->canUndo());
        m_match->redo();
        QCOMPARE(cell(*m_match->tower(), 0), "2");
        m_match->take(1);
        QVERIFY(!m_match->canRedo());
    }

    void undoTakesBackTheComputersReplyToo() {
        m_match->start({parseTower("7 5 1 3"), "perfect"});
        m_match->take(7);
        m_match->take(1); // out of turn
        QTRY_COMPARE(tower(), "1 3");
        m_match->undo();
        QCOMPARE(tower(), "7 5 1 3");
        m_match->redo();
        QCOMPARE(tower(), "1 3");
    }

    void undoWhileTheComputerThinksCancelsItsMove() {
        m_match->start({parseTower("7 5"), "perfect"});
        m_match->take(7);
        m_match->undo();
        QTest::qWait(50);
        QCOMPARE(tower(), "7 5");
    }

    void theComputerCanStart() {
        m_match->start({parseTower("7 5"), "perfect", Side::Right});
        QTRY_COMPARE(tower(), "1 5");
        QVERIFY(!m_match->canUndo());
    }
};

PLAYBENCH_TEST(MatchModelTest)

} // namespace playbench::test

#include "MatchModelTest.moc"
