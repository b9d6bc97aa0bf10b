#include "rules/cards/MemoryComputer.h"
#include "tests/support/Testing.h"

#include <unordered_set>

namespace playbench::test {

class CardsTest : public QObject {
    Q_OBJECT

    static FlippingForneymonCard burny(bool faceDown) {
        return {std::make_shared<Burnymon>("Burny"), faceDown};
    }
    static FlippingForneymonCard dampy(bool faceDown) {
        return {std::make_shared<Dampymon>("Burny"), faceDown};
    }

    static MemoryGame playedAlone(std::size_t pairs, std::size_t capacity, Seed seed) {
        MemoryGame game(dealDeck(pairs, seed), 1);
        for (MemoryComputer computer(capacity, seed); !game.isOver(); game.turnBack()) {
            game.flip(computer.choose(game));
            computer.watch(game);
        }
        return game;
    }

    static double meanTurns(std::size_t pairs, std::size_t capacity) {
        constexpr int deals = 3000;
        double turns = 0;
        for (Seed seed = 0; seed < deals; ++seed) {
            turns += playedAlone(pairs, capacity, seed).turns();
        }
        return turns / deals;
    }

private slots:
    void theDefaultCardIsMissingNu() {
        QCOMPARE(ForneymonCard().toString(), "Burnymon: MissingNu");
        QCOMPARE(FlippingForneymonCard().toString(), "?: ?");
        QCOMPARE(FlippingForneymonCard().getName(), "MissingNu");
        QCOMPARE(FlippingForneymonCard().getType(), "Burnymon");
    }

    void nullIsRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ForneymonCard(nullptr));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, FlippingForneymonCard(nullptr, true));
    }

    void flipSaysWhetherItIsNowFaceDown() {
        FlippingForneymonCard card = burny(true);
        QVERIFY(!card.flip());
        QCOMPARE(static_cast<const ForneymonCard&>(card).toString(), "Burnymon: Burny");
        QVERIFY(card.flip());
        QCOMPARE(static_cast<const ForneymonCard&>(card).toString(), "?: ?");
    }

    void matchGivesTheExercisesNumbers() {
        QVERIFY(burny(true).match(burny(false)) == 2);
        QVERIFY(burny(false).match(burny(true)) == 2);
        QVERIFY(burny(false).match(burny(false)) == 1);
        QVERIFY(burny(false).match(dampy(false)) == 0);
        QVERIFY(burny(false).match({std::make_shared<Burnymon>("Other"), false}) == 0);
    }

    void equalityAndHashIgnoreTheFace() {
        QCOMPARE((std::unordered_set{burny(true), burny(false), dampy(true)}).size(), 2U);
        QCOMPARE(std::hash<ForneymonCard>{}(burny(true)),
                 std::hash<Forneymon>{}(Burnymon("Burny")));
    }

    void everyDealIsPairsWithLookAlikes() {
        for (std::size_t pairs = 3; pairs <= 26; ++pairs) {
            const Deck deck = dealDeck(pairs, pairs);
            QCOMPARE(deck.size(), 2 * pairs);
            QCOMPARE(std::unordered_set(deck.begin(), deck.end()).size(), pairs);
            QVERIFY(std::ranges::any_of(deck, [&](const auto& card) {
                return std::ranges::count(deck, card.getName(), &ForneymonCard::getName) > 2;
            }));
            QVERIFY(std::ranges::any_of(deck, [&](const auto& card) {
                return std::ranges::count(deck, card.getType(), &ForneymonCard::getType) > 2;
            }));
        }
        QVERIFY(dealDeck(6, 1) == dealDeck(6, 1));
        QVERIFY(dealDeck(6, 1) != dealDeck(6, 2));
    }

    void aPairKeepsTheTurnAndAMismatchPassesIt() {
        using enum MemoryGame::Flip;
        MemoryGame game({burny(true), dampy(true), burny(true), dampy(true)}, 2);
        QCOMPARE(game.flip(0), First);
        QCOMPARE(game.flip(0), Ignored);
        QCOMPARE(game.flip(1), Mismatch);
        QCOMPARE(game.flip(2), Ignored);
        game.turnBack();
        QVERIFY(game.card(0).isFaceDown());
        QCOMPARE(game.mover(), 1);
        game.flip(0);
        QCOMPARE(game.flip(2), Pair);
        QCOMPARE(game.mover(), 1);
        QVERIFY(!game.winner());
        game.flip(1);
        game.flip(3);
        QCOMPARE(game.winner(), 1);
        QCOMPARE(game.turns(), 3);
    }

    void aDeckMustBePairs() {
        VERIFY_CONTAINS(refusal([] { return MemoryGame({burny(true), dampy(true)}, 1); }),
                        "Burnymon: Burny");
    }

    void parAgreesWithKnownValues() {
        for (const auto& [pairs, turns] : {std::pair{1, 1.0},
                                           {2, 2.666667},
                                           {3, 4.333333},
                                           {4, 5.923810},
                                           {6, 9.162482},
                                           {8, 12.392985},
                                           {10, 15.621650},
                                           {12, 18.849791},
                                           {15, 23.691607},
                                           {18, 28.533182},
                                           {26, 41.443524}}) {
            VERIFY_NEAR(memoryPar(pairs), turns, 1e-6);
        }
    }

    void aPerfectComputerPlaysToParAndWastesNoTurn() {
        // The turns of one game vary by less than 1, so 0.06 is over three standard errors.
        for (const std::size_t pairs : {2, 6, 12, 26}) {
            VERIFY_NEAR(meanTurns(pairs, MemoryComputer::perfectMemory), memoryPar(pairs), 0.06);
            QCOMPARE(playedAlone(pairs, MemoryComputer::perfectMemory, 1).turnsOnSeenCards(), 0);
        }
    }

    void eachLevelIsBetterThanTheLast() {
        for (const std::size_t pairs : {6, 12}) {
            const double sharp = meanTurns(pairs, MemoryComputer::sharpMemory(pairs));
            QVERIFY(meanTurns(pairs, MemoryComputer::forgetfulMemory(pairs)) > 1.2 * sharp);
            QVERIFY(sharp > 1.04 * memoryPar(pairs));
        }
    }

    void theComputerKnowsOnlyWhatWasShown() {
        const auto secondFlip = [](const Deck& deck, Seed seed) {
            MemoryGame game(deck, 1);
            MemoryComputer computer(MemoryComputer::perfectMemory, seed);
            game.flip(0);
            computer.watch(game);
            return computer.choose(game);
        };
        for (Seed seed = 0; seed < 50; ++seed) {
            QCOMPARE(secondFlip({burny(true), burny(true), dampy(true), dampy(true)}, seed),
                     secondFlip({burny(true), dampy(true), dampy(true), burny(true)}, seed));
        }
    }

    void missesOnSeenCardsAreCountedAndCostStars() {
        for (const auto& [misses, stars] : {std::pair{1, 3}, {2, 2}, {3, 1}}) {
            MemoryGame game({burny(true), dampy(true), burny(true), dampy(true)}, 1);
            for (int miss = 0; miss < misses; ++miss) {
                game.flip(0);
                game.flip(1);
                game.turnBack();
            }
            for (const std::size_t place : {0, 2, 1, 3}) {
                game.flip(place);
            }
            QCOMPARE(game.turnsOnSeenCards(), misses - 1);
            QCOMPARE(starsFor(game), stars);
        }
    }
};

PLAYBENCH_TEST(CardsTest)

} // namespace playbench::test

#include "CardsTest.moc"
