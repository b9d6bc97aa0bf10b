#include "rules/nim/Odds.h"
#include "rules/nim/Census.h"
#include "rules/nim/Referee.h"
#include "tests/support/KnownOdds.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesKnownOdds() {
        for (const KnownOdds& known : knownOdds) {
            VERIFY_NEAR(exactWinRate(parseBuiltInPlayer(known.left),
                                     parseBuiltInPlayer(known.right), {known.piles, known.maxSize}),
                        known.leftWinRate, 1e-9);
        }
    }

    void agreesWithPlayForEveryPair() {
        const PositionBuilder builder(4, 5);
        for (const BuiltInPlayer& left : builtInPlayers()) {
            for (const BuiltInPlayer& right : builtInPlayers()) {
                const auto play = [&](auto a, auto b) {
                    return Referee(a, b, builder, 1).gauntlet(20'000).winRate();
                };
                VERIFY_NEAR(exactWinRate(left, right, builder), std::visit(play, left, right),
                            0.014);
            }
        }
    }

    void copesWithLargeParametersUpToItsLimit() {
        VERIFY_NEAR(exactWinRate(RandomPlayer{}, RandomPlayer{}, {1000, 1000}), 0.5, 1e-9);
        VERIFY_NEAR(exactWinRate(TakeAllPlayer{}, RandomPlayer{}, {100'000, 2}), 4.0 / 7, 1e-9);
        VERIFY_CONTAINS(
            refusal([] { exactWinRate(RandomPlayer{}, RandomPlayer{}, {10'001, 10'000}); }),
            "100,000,000");
    }

    void theCensusListsEachTowerOnce() {
        const TowerCensus census({2, 2});
        std::vector<std::string> towers;
        towers.reserve(census.size());
        for (std::uint64_t number = 0; number < census.size(); ++number) {
            towers.push_back(census.tower(number).toString());
        }
        QCOMPARE(joinWords(towers, ", "), "1, 1 1, 2 1, 2, 1 2, 2 2");
        QCOMPARE(countTowers({5, 9}, 66'429), 66'429U);
        QVERIFY(!countTowers({5, 9}, 66'428));
        QVERIFY(!countTowers({1'000'000, maxSticks}, 10'000'000));
    }

    void theRateFromMovesAgreesWithTheOdds() {
        Random unused(0);
        for (const PositionBuilder builder :
             {PositionBuilder(5, 4), PositionBuilder(1, 9), PositionBuilder(1000, 1)}) {
            for (const char* name : {"perfect", "take-all", "take-one", "leave-one"}) {
                const BuiltInPlayer player = parseBuiltInPlayer(name);
                const TowerCensus census(builder);
                RateFromMoves rate(
                    {builder.piles(), static_cast<std::uint64_t>(builder.maxSize())});
                for (std::uint64_t number = 0; number < census.size(); ++number) {
                    const TowerNim tower = census.tower(number);
                    rate.add(tower.view(), getMove(player, {tower.view(), Side::Left, unused}));
                }
                VERIFY_NEAR(rate.rate(), exactWinRate(player, RandomPlayer{}, builder), 1e-10);
            }
        }
    }
};

PLAYBENCH_TEST(OddsTest)

} // namespace playbench::test

#include "OddsTest.moc"
