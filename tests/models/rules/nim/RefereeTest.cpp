#include "rules/nim/Referee.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class RefereeTest : public QObject {
    Q_OBJECT

    struct Greedy {
        static Sticks getMove(Turn turn) { return turn.tower.peek() + 1; }
        static std::string toString() { return "greedy"; }
    };

    struct DigsTooDeep {
        static Sticks getMove(Turn turn) { return turn.tower.below(turn.tower.size()).peek(); }
        static std::string toString() { return "digs"; }
    };

private slots:
    void aBuiltInPlayerTakesATurnInBraces() {
        Random random(1);
        const TowerNim tower = parseTower("7 5");
        QCOMPARE(TowerNimPlayer::getMove({tower.view(), Side::Left, random}), 6);
    }
    void callDrawsTheStarter() {
        // On these tall towers the starter all but always wins between perfect players.
        Referee referee(TowerNimPlayer{}, TowerNimPlayer{}, PositionBuilder(3, 1'000'000), 1);
        int leftWins = 0;
        for (int i = 0; i < 4000; ++i) {
            leftWins += referee.call() == Side::Left ? 1 : 0;
        }
        VERIFY_NEAR(leftWins, 2000, 130);
    }

    void leftStartsTheEvenGames() {
        Referee referee(TakeAllPlayer{}, TakeAllPlayer{}, PositionBuilder(1, 1'000'000), 1);
        QCOMPARE(referee.gauntlet(1).wins(Side::Left), 1U);
        QCOMPARE(referee.gauntlet(7).wins(Side::Left), 4U);
    }

    void illegalMovesAndExceptionsForfeit() {
        const Tally tally =
            Referee(Greedy{}, DigsTooDeep{}, PositionBuilder(2, 1'000'000), 1).gauntlet(10);
        QCOMPARE(tally.losses(Side::Left, Ending::IllegalMove), 5U);
        QCOMPARE(tally.losses(Side::Right, Ending::Exception), 5U);
        QCOMPARE(tally.forfeits(Side::Left), 5U);
    }

    void recordsReplayToTheGauntletsResult() {
        Referee referee(RandomPlayer{}, NoisyPlayer{50}, PositionBuilder(5, 9), 4);
        Tally replayed;
        for (std::uint64_t number = 0; number < 300; ++number) {
            const GameRecord record = *referee.record(number, [] { return true; });
            Game game(record.tower, record.starter);
            for (const Sticks take : record.moves) {
                game.play(take);
            }
            QVERIFY(game.isOver());
            QCOMPARE(game.winner(), record.winner);
            replayed.add(game);
        }
        QVERIFY(replayed == referee.gauntlet(300));
    }

    void aLongGamesRecordIsBounded() {
        Referee referee(TakeOnePlayer{}, TakeOnePlayer{}, PositionBuilder(30, 20'000), 1);
        const GameRecord record = *referee.record(0, [] { return true; });
        QCOMPARE(record.moves.size(), GameRecord::maxMovesKept);
        QVERIFY(record.moveCount > GameRecord::maxMovesKept);
    }

    void pointsGoByTheUnroundedRate() {
        for (const auto& [rate, points] : {std::pair{0.5099, 0},
                                           {5100 / 1e4, 5},
                                           {0.6399, 5},
                                           {6400 / 1e4, 10},
                                           {0.799061, 10},
                                           {8000 / 1e4, 15},
                                           {0.97999, 15},
                                           {9800 / 1e4, 25}}) {
            QCOMPARE(pointsFor(rate), points);
        }
    }

    void theIntervalIsWilsons() {
        VERIFY_NEAR(wilsonInterval(50, 100).low, 0.403832, 1e-6);
        VERIFY_NEAR(wilsonInterval(50, 100).high, 0.596168, 1e-6);
        VERIFY_NEAR(wilsonInterval(10, 10).low, 0.722467, 1e-6);
        QCOMPARE(wilsonInterval(10, 10).high, 1.0);
    }
};

PLAYBENCH_TEST(RefereeTest)

} // namespace playbench::test

#include "RefereeTest.moc"
