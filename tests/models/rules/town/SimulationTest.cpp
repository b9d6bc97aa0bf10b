#include "rules/town/Simulation.h"
#include "rules/town/analysis/Satisfaction.h"
#include "tests/support/Testing.h"

#include <set>

namespace playbench::test {

class SimulationTest : public QObject {
    Q_OBJECT

    static Simulation generated(std::uint64_t kids, std::uint64_t houses) {
        return {std::make_shared<Town>(generateTown(kids, houses, 5)), 5};
    }

    static Simulation withAllBasketsDifferent() {
        auto town = std::make_shared<Town>();
        for (int i = 0; i < 1200; ++i) {
            town->addKid("Kid", static_cast<PreferenceId>(i % 4),
                         i % 3 == 0 ? makeOrangeBasket(i) : makeAppleBasket(i, "red"));
        }
        town->addHouse("House", makeOrangeBasket(5000));
        return {town, 5};
    }

    static std::multiset<BasketId> allBaskets(const Holdings& holdings) {
        std::multiset<BasketId> all(holdings.kids.begin(), holdings.kids.end());
        all.insert(holdings.houses.begin(), holdings.houses.end());
        return all;
    }

private slots:
    void misuseOfTheLibraryIsAnError() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, generated(4, 1).restore({}));
        auto town = std::make_shared<Town>();
        town->addKid("Ada", town->addPreference(scriptedPreference("own", "0")),
                     makeOrangeBasket(1));
        VERIFY_CONTAINS(refusal([&] { Simulation(town, 1).step(); }), "'own' is a script");
    }
    void twoUndecidedKidsSwapHalfTheTime() {
        auto town = std::make_shared<Town>();
        town->addKid("Ada", 0, makeOrangeBasket(5));
        town->addKid("Ben", 0, makeAppleBasket(7, "green"));
        Simulation simulation(town, 1);
        for (int round = 0; round < 40'000; ++round) {
            simulation.finishRound();
        }
        QCOMPARE(simulation.counts().meetings, 40'000U);
        QCOMPARE(simulation.counts().visits, 0U);
        VERIFY_NEAR(static_cast<double>(simulation.counts().swaps), 20'000, 400);
    }

    void noBasketIsMadeOrLost() {
        for (Simulation simulation : {generated(1, 0), generated(1, 1), generated(7, 0),
                                      generated(101, 9), withAllBasketsDifferent()}) {
            const auto atStart = allBaskets(simulation.holdings());
            for (int round = 0; round < 30; ++round) {
                simulation.finishRound();
                QVERIFY(allBaskets(simulation.holdings()) == atStart);
            }
            QCOMPARE(simulation.counts().rounds, 30U);
        }
    }

    void everyKidVisitsOnceAndMeetsAtMostOnce() {
        std::multiset<std::uint32_t> visitors;
        std::set<std::uint32_t> met;
        generated(9, 2).finishRound([&](const Encounter& encounter) {
            if (encounter.kind == Encounter::Kind::Visit) {
                QVERIFY(met.empty());
                visitors.insert(encounter.first.index);
            } else {
                met.insert({encounter.first.index, encounter.second.index});
            }
        });
        QVERIFY(visitors == (std::multiset<std::uint32_t>{0, 1, 2, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(met.size(), 8U);
    }

    void steppingGivesWhatWholeRoundsGive() {
        Simulation stepped = generated(21, 3);
        Simulation run = stepped;
        for (int round = 0; round < 10; ++round) {
            run.finishRound();
            for (std::size_t i = 0; i < stepped.encountersPerRound(); ++i) {
                QVERIFY(stepped.step());
            }
        }
        QVERIFY(stepped.holdings() == run.holdings());
        QVERIFY(stepped.counts() == run.counts());
    }

    void theEngineSwapsAsVisitHouseAndMeetFriendDo() {
        for (Simulation simulation : {generated(41, 7), withAllBasketsDifferent()}) {
            const Town& town = simulation.town();
            const auto kid = [&](const Encounter::Party& party) {
                return makeKid("", town.preferenceOf(party.index).valuation,
                               town.basket(party.held));
            };
            for (int i = 0; i < 4000; ++i) {
                const Encounter encounter = *simulation.step();
                const Kid after =
                    encounter.kind == Encounter::Kind::Visit
                        ? visitHouse(kid(encounter.first), town.basket(encounter.second.held),
                                     encounter.coin)
                              .first
                        : meetFriend(kid(encounter.first), kid(encounter.second), encounter.coin)
                              .first;
                QVERIFY(getBasket(after) ==
                        town.basket(simulation.holdings().kids[encounter.first.index]));
            }
        }
    }

    void aGeneratedTownIsAsDescribed() {
        const Town town = generateTown(4000, usualHouseCount(4000), 1);
        QCOMPARE(town.houseCount(), 1000U);
        QCOMPARE(usualHouseCount(3), 1U);
        QCOMPARE(town.baskets().size(), 100U);
        QCOMPARE(town.preferenceOf(6).name, "apples");
        QCOMPARE(town.kidName(26), "Ada 2");
        const auto oranges = std::ranges::count_if(town.startingHoldings().kids, [&](BasketId id) {
            return isOrangeBasket(town.basket(id));
        });
        VERIFY_NEAR(static_cast<double>(oranges), 2000, 130);
    }

    void satisfactionCountsBetterBasketsHousesIncluded() {
        auto town = std::make_shared<Town>();
        town->addKid("Ada", 1, makeOrangeBasket(2));
        town->addKid("Ben", 0, makeAppleBasket(1, "red"));
        town->addHouse("One", makeOrangeBasket(9));
        town->addHouse("Two", makeOrangeBasket(9));
        const Satisfaction satisfaction(Simulation(town, 1).verdicts(), 1);
        const auto means = satisfaction.meanByPreference(town->startingHoldings());
        QVERIFY(satisfaction.isExact());
        QCOMPARE(means[0], 1.0);
        QCOMPARE(means[1], 0.5);
        QVERIFY(!means[2]);
        QCOMPARE(satisfaction.mean(town->startingHoldings()), 0.75);
    }

    void satisfactionIsEstimatedAmongManyBaskets() {
        const Simulation simulation = withAllBasketsDifferent();
        const Satisfaction satisfaction(simulation.verdicts(), 1);
        QVERIFY(!satisfaction.isExact());
        VERIFY_NEAR(satisfaction.of(1, 600), 0.5, 0.1);
    }
};

PLAYBENCH_TEST(SimulationTest)

} // namespace playbench::test

#include "SimulationTest.moc"
