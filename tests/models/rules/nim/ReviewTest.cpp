#include "rules/nim/Review.h"
#include "tests/support/GameTree.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aBlunderIsWhatTheGameTreeSays() {
        GameTree tree;
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const TowerNim tower = PositionBuilder(6, 1 + round % 5).getPosition(random);
            QCOMPARE(winnerWithBestPlay(NimGame(tower, Side::Right)) == Side::Right,
                     tree.isWon(tower));
            for (std::int64_t take = -1; take <= 7; ++take) {
                QCOMPARE(isBlunder(tower.view(), take),
                         tower.allows(take) && tree.isWon(tower) && tree.isWon(tower.after(take)));
            }
        }
    }

    void aForfeitIsNeitherGivenAwayNorLostFromTheDeal() {
        Explanation explanation;
        explanation.add(0, Side::Right, Ending::Crash, {.blunders = {2, 1}, .moves = 3});
        QCOMPARE(explanation.games(Side::Left, GameKind::Forfeited), 1U);
        QCOMPARE(explanation.games(Side::Left, GameKind::GivenAway), 0U);
        QCOMPARE(explanation.games(Side::Right, GameKind::Won), 1U);
        QCOMPARE(explanation.blunders(Side::Left), 2U);
        QVERIFY(!explanation.shortestGivenAway(Side::Left));
    }
};

PLAYBENCH_TEST(ReviewTest)

} // namespace playbench::test

#include "ReviewTest.moc"
