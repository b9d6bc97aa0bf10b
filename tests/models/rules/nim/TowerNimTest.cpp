#include "rules/nim/Game.h"
#include "rules/nim/Players.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class TowerNimTest : public QObject {
    Q_OBJECT

    /// A plain game-tree search that shares nothing with the rules. The top pile is the last.
    std::vector<Sticks> winningTakes(const std::vector<Sticks>& piles) {
        if (const auto known = m_searched.find(piles); known != m_searched.end()) {
            return known->second;
        }
        std::vector<Sticks> takes;
        for (Sticks take = 1; !piles.empty() && take <= piles.back(); ++take) {
            std::vector<Sticks> after = piles;
            after.back() -= take;
            if (after.back() == 0) {
                after.pop_back();
            }
            if (winningTakes(after).empty()) {
                takes.push_back(take);
            }
        }
        return m_searched[piles] = takes;
    }

    static Sticks moveOf(const char* player, const char* tower, Random& random) {
        return getMove(parseBuiltInPlayer(player), {parseTower(tower).view(), Side::Left, random});
    }

    std::map<std::vector<Sticks>, std::vector<Sticks>> m_searched;

private slots:
    void solvingAgreesWithSearchUpToFivePilesOfNine() {
        std::vector<std::vector<Sticks>> towers{{}};
        for (std::size_t i = 0; towers[i].size() < 5; ++i) {
            for (Sticks pile = 1; pile <= 9; ++pile) {
                towers.push_back(towers[i]);
                towers.back().push_back(pile);
            }
        }
        QCOMPARE(towers.size() - 1, 66'429U);
        for (const std::vector<Sticks>& piles : std::span(towers).subspan(1)) {
            const TowerNim tower = makeTower(std::vector(piles.rbegin(), piles.rend()));
            const std::vector<Sticks> takes = winningTakes(piles);
            QCOMPARE(isWinning(tower.view()), !takes.empty());
            QCOMPARE(bestTake(tower.view()), takes.empty() ? 1 : takes.front());
            QVERIFY(piles.back() == 1 || takes.size() == 1);
        }
    }

    void aMoveTakesFromTheTopOnly() {
        const TowerNim tower = parseTower("7, 5 1 3");
        QCOMPARE(tower.after(2).toString(), "5 5 1 3");
        QCOMPARE(tower.after(7).toString(), "5 1 3");
        VERIFY_CONTAINS(refusal([&] { tower.after(8); }), "the top pile has 7 sticks");
        VERIFY_CONTAINS(refusal([&] { tower.after(0); }), "Cannot take 0");
    }

    void refusesBadTowers() {
        VERIFY_CONTAINS(refusal([] { parseTower("3 0 1"); }), "Pile 2 from the top");
        VERIFY_CONTAINS(refusal([] { parseTower("2147483648"); }), "2,147,483,647");
        VERIFY_CONTAINS(refusal([] { parseTower("1,234"); }), "one pile or several");
        VERIFY_CONTAINS(refusal([] { parseTower(" "); }), "at least one pile");
        VERIFY_CONTAINS(refusal([] { makeTower(std::vector{2, -1}); }), "not -1");
        VERIFY_CONTAINS(refusal([] { makeTower(std::vector(1'000'001, 1)); }), "1,000,000");
    }

    void theBuilderDrawsEvenlyAndDropsZeros() {
        Random random(3);
        std::map<std::string, int> counts;
        for (int i = 0; i < 9000; ++i) {
            ++counts[PositionBuilder(2, 2).getPosition(random).toString()];
        }
        QCOMPARE(counts.size(), 7U);
        VERIFY_NEAR(counts[""], 1000, 120);
        VERIFY_NEAR(counts["2"], 2000, 160);
        VERIFY_NEAR(counts["1 2"], 1000, 120);
        QVERIFY(PositionBuilder(1, maxSticks).getPosition(random).getPiles().peek() > 0);
    }

    void whoeverHasNoMoveLoses() {
        QCOMPARE(Game({}, Side::Left).winner(), Side::Right);
        Game game(parseTower("2"), Side::Right);
        game.play(2);
        game.play(1);
        QVERIFY(game.isOver() && !game.isForfeited());
        QCOMPARE(game.winner(), Side::Right);
    }

    void anIllegalMoveForfeits() {
        for (const std::int64_t take : {0LL, -1LL, 3LL, (1LL << 32) + 1}) {
            Game game(parseTower("2 1"), Side::Left);
            game.play(take);
            game.play(1);
            QCOMPARE(game.ending(), Ending::IllegalMove);
            QCOMPARE(game.winner(), Side::Right);
        }
    }

    void builtInPlayersMoveAsNamed() {
        Random random(1);
        QCOMPARE(moveOf("take-all", "7 5", random), 7);
        QCOMPARE(moveOf("take-one", "7 5", random), 1);
        QCOMPARE(moveOf("leave-one", "7 1", random), 6);
        QCOMPARE(moveOf("leave-one", "7", random), 7);
        QCOMPARE(moveOf("leave-one", "1 5", random), 1);
        QCOMPARE(moveOf("Perfect", "7 1 5", random), 7);
        int perfectMoves = 0;
        for (int i = 0; i < 10'000; ++i) {
            perfectMoves += moveOf("noisy-40", "4", random) == 4 ? 1 : 0;
        }
        VERIFY_NEAR(perfectMoves, 7000, 200);
        VERIFY_CONTAINS(refusal([] { parseBuiltInPlayer("noisy-101"); }), "0 to 100");
    }
};

PLAYBENCH_TEST(TowerNimTest)

} // namespace playbench::test

#include "TowerNimTest.moc"
