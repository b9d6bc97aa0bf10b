#include "models/engine/text/Wording.h"
#include "rules/nim/Census.h"
#include "rules/nim/Odds.h"
#include "rules/nim/Referee.h"
#include "rules/nim/Rotisserie.h"
#include "tests/support/KnownOdds.h"
#include "tests/support/Leapfrog.h"
#include "tests/support/Testing.h"

#include <numeric>

namespace playbench::test {
namespace {

using PlainPiles = std::vector<Sticks>; // first pile first

/// A game by plain lists and by trying every move. It shares nothing with the search.
struct BruteForce {
    const NimRules& rules;
    std::map<PlainPiles, bool> won = {};

    PlainPiles after(PlainPiles piles, Sticks take) const {
        const Sticks left = piles.front() - take;
        piles.erase(piles.begin());
        if (left > 0) {
            piles.insert(
                piles.begin() + static_cast<std::ptrdiff_t>(rules.pilesAhead(piles.size())), left);
        }
        return piles;
    }

    bool isWon(const PlainPiles& piles) {
        const auto [known, isNew] = won.try_emplace(piles, false);
        for (Sticks take = 1; isNew && !piles.empty() && take <= piles.front(); ++take) {
            known->second = !isWon(after(piles, take)) || known->second;
        }
        return known->second;
    }

    /// The chance that take-all beats random.
    double chance(const PlainPiles& piles, bool isToMove) const {
        if (piles.empty() || isToMove) {
            return piles.empty() ? (isToMove ? 0 : 1) : chance(after(piles, piles.front()), false);
        }
        double sum = 0;
        for (Sticks take = 1; take <= piles.front(); ++take) {
            sum += chance(after(piles, take), true);
        }
        return sum / piles.front();
    }
};

constexpr std::array describedGames{&towerRules, &rotisserieRules, &leapfrogRules};

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsLeftOfTheFrontPileGoesToTheBack() {
        const Position start = parsePosition("3 5 7", rotisserieRules);
        QCOMPARE(qString(start.after(2).toString()), "5 7 1");
        QCOMPARE(qString(start.after(3).toString()), "5 7");
        VERIFY_CONTAINS(refusal([&] { start.after(4); }), "a pile of 3 sticks");
        VERIFY_CONTAINS(refusal([] { parsePosition("3 x", rotisserieRules); }),
                        "Pile 2 from the front");
        VERIFY_CONTAINS(refusal([] { parsePosition("", rotisserieRules); }), "A queue needs");
        QVERIFY(start != Position(parseTower("3 5 7")));
    }

    void everySmallPositionAgreesWithBruteForce() {
        for (const NimRules* rules : describedGames) {
            BruteForce brute{*rules};
            for (const auto& [piles, maxSize] : {std::pair{5, 5}, {2, 40}, {9, 2}, {30, 1}}) {
                const PositionFactory positions(piles, maxSize, *rules);
                const TowerCensus census(positions.sizes());
                for (std::uint64_t number = 0; number < census.size(); ++number) {
                    const Position position = positions.positionOf(census.tower(number));
                    const PlainPiles plain = pilesTopFirst(position.view());
                    QCOMPARE(position.isWinning(), brute.isWon(plain));
                    Sticks best = 1;
                    for (Sticks take = 1; take <= plain.front(); ++take) {
                        const bool wins = !brute.isWon(brute.after(plain, take));
                        best = wins ? take : best;
                        QCOMPARE(position.isBlunder(take), !wins && brute.isWon(plain));
                    }
                    QCOMPARE(position.bestTake(), best);
                }
            }
        }
    }

    void aPositionKeepsTrackOfItselfThroughLongGames() {
        Random random(5);
        for (const NimRules* rules : describedGames) {
            BruteForce brute{*rules};
            for (const auto& [piles, maxSize] : {std::pair{7, 9}, {3, 99}, {1, 99}, {300, 50}}) {
                const PositionFactory positions(piles, maxSize, *rules);
                Position position;
                for (int game = 0; game < 8; ++game) {
                    positions.rebuild(position, random);
                    for (PlainPiles plain = pilesTopFirst(position.view()); !plain.empty();) {
                        const Position before = position;
                        const Sticks pile = plain.front();
                        const auto take = static_cast<Sticks>(1 + random.below(std::min(pile, 4)));
                        QVERIFY(position.tryTake(take));
                        plain = brute.after(plain, take);
                        QVERIFY(pilesTopFirst(position.view()) == plain &&
                                position.before(pile, take) == before);
                        if (position.isSolved() &&
                            std::accumulate(plain.begin(), plain.end(), 0) < 24) {
                            QCOMPARE(position.isWinning(), brute.isWon(plain));
                        }
                    }
                }
            }
        }
    }

    void theInnerLoopPlaysTheSameGamesAsAPosition() {
        for (const auto& [piles, maxSize] :
             {std::pair{5, 9}, {3, 99}, {1, 1}, {32, 1}, {16, 2}, {7, 9}}) {
            const PositionFactory positions(piles, maxSize, rotisserieRules);
            QVERIFY(PackedQueueBuilder::canBuild(positions));
            const auto compare = [&](auto left, auto right) {
                const auto playOn = [&](const auto& builder) {
                    MoveCounts counts;
                    const Tally tally =
                        Referee(CountedPlayer<decltype(left)>{left, &counts}, right, builder, 3)
                            .gauntlet(300);
                    return std::tuple(tally, counts.moves, counts.blunders);
                };
                QVERIFY(playOn(PackedQueueBuilder(positions)) == playOn(positions));
            };
            compare(NoisyPlayer{30}, RandomPlayer{});
            compare(TakeOnePlayer{}, TakeOnePlayer{});
            compare(LeaveOnePlayer{}, TowerNimPlayer{});
        }
        QVERIFY(!PackedQueueBuilder::canBuild(PositionFactory(8, 9, rotisserieRules)));
        QVERIFY(!PackedQueueBuilder::canBuild(PositionFactory(33, 1, rotisserieRules)));
        QVERIFY(!PackedQueueBuilder::canBuild(PositionFactory(5, 9, leapfrogRules)));
    }

    void theMoverWinsTheKnownNumberOfQueues() {
        const Search search(rotisserieRules, 5, 9);
        int won = 0;
        for (Search::Number position = 0; position < search.size(); ++position) {
            won += search.winningTake(position) > 0 ? 1 : 0;
        }
        QCOMPARE(search.size() - 1, 66'429U);
        QCOMPARE(won, 52'907);
    }

    void theOddsAreTheKnownOnesAndTheRefereeAgrees() {
        for (const auto& [left, right, piles, maxSize, rate] : knownRotisserieOdds) {
            const PositionFactory positions(piles, maxSize, rotisserieRules);
            VERIFY_NEAR(
                exactWinRateOn(positions, parseBuiltInPlayer(left), parseBuiltInPlayer(right)),
                rate, 1e-9);
        }
        const PositionFactory positions(5, 9, rotisserieRules);
        VERIFY_NEAR(
            Referee(NoisyPlayer{30}, LeaveOnePlayer{}, positions, 1).gauntlet(100'000).winRate(),
            exactWinRateOn(positions, NoisyPlayer{30}, LeaveOnePlayer{}), 0.006);
    }

    void theOddsOfAnyGameAgreeWithBruteForce() {
        for (const NimRules* rules : describedGames) {
            const BruteForce brute{*rules};
            double sum = 0;
            for (int draws = 0; draws < 64; ++draws) { // three piles of 0 to 3
                PlainPiles piles{draws % 4, draws / 4 % 4, draws / 16};
                std::erase(piles, 0);
                sum += brute.chance(piles, true) + brute.chance(piles, false);
            }
            VERIFY_NEAR(exactWinRateOn({3, 3, *rules}, TakeAllPlayer{}, RandomPlayer{}), sum / 128,
                        1e-12);
        }
    }

    void towerNimIsTheSameGameOnAStackAndByItsDescription() {
        QVERIFY(Referee(NoisyPlayer{20}, RandomPlayer{}, PositionBuilder(6, 4), 9).gauntlet(5000) ==
                Referee(NoisyPlayer{20}, RandomPlayer{}, PositionFactory(6, 4), 9).gauntlet(5000));
    }

    void pastTheLimitOnlyThePlayersThatSearchAreRefused() {
        QVERIFY(Search::covers(7, 9) && Search::covers(22, 2) && Search::covers(3, 99) &&
                Search::covers(100, 1));
        QVERIFY(!Search::covers(8, 9) && !Search::covers(23, 2) && !Search::covers(1, 100) &&
                !Search::covers(101, 1));
        const PositionFactory large(8, 9, rotisserieRules);
        for (const char* player : {"perfect", "noisy-10"}) {
            VERIFY_CONTAINS(refusal([&] { checkCanPlay(parseBuiltInPlayer(player), large); }),
                            "10,000,000 positions");
        }
        QCOMPARE(refusal([&] { checkCanPlay(LeaveOnePlayer{}, large); }), "(accepted)");
        QCOMPARE(
            Referee(LeaveOnePlayer{}, RandomPlayer{}, large, 1).gauntlet(100).forfeits(Side::Left),
            0U);
    }
};

PLAYBENCH_TEST(SearchTest)

} // namespace playbench::test

#include "SearchTest.moc"
#include "rules/nim/Review.h"
