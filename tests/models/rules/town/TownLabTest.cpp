#include "rules/town/TownDraft.h"
#include "rules/town/analysis/Consistency.h"
#include "rules/town/analysis/Outcomes.h"
#include "rules/town/analysis/Satisfaction.h"
#include "rules/town/analysis/Trail.h"
#include "rules/town/analysis/Trial.h"
#include "tests/support/Testing.h"

namespace playbench::test {

/// Looking into a run: the timeline, trails and trials.
class TownLabTest : public QObject {
    Q_OBJECT

    static Simulation generated(std::uint64_t kids, std::uint64_t houses, Seed seed = 5) {
        return {std::make_shared<Town>(generateTown(kids, houses, seed)), seed};
    }

    static Simulation stuck() {
        auto town = std::make_shared<Town>();
        town->addKid("Ada", 1, makeAppleBasket(4, "red"));
        town->addKid("Ben", 2, makeAppleBasket(1, "golden"));
        town->addKid("Cleo", 3, makeOrangeBasket(5));
        return {town, 1};
    }

    static Timeline recorded(Simulation& run, int rounds, std::size_t budget = 2000) {
        Timeline timeline(run, budget);
        for (int round = 0; round < rounds; ++round) {
            run.finishRound();
            timeline.record(run);
        }
        return timeline;
    }

    static QString inconsistencyOf(const Valuation& valuation) {
        const std::vector baskets{makeOrangeBasket(0), makeOrangeBasket(1), makeOrangeBasket(2),
                                  makeAppleBasket(2, "red"), makeAppleBasket(3, "golden")};
        return QString::fromStdString(
            findInconsistency(baskets, tabulate(valuation, baskets), neverStop).value_or(""));
    }

private slots:
    /// Draws the documented stream itself, and knows nothing but the exercise's functions.
    void theEngineMakesTheExercisesSwapsFromTheSameStream() {
        Simulation engine = generated(23, 4);
        const Town& town = engine.town();
        std::vector<Kid> kids;
        std::vector<Basket> houses;
        for (const BasketId held : engine.holdings().kids) {
            kids.push_back(
                makeKid("", town.preferenceOf(kids.size()).valuation, town.basket(held)));
        }
        for (const BasketId held : engine.holdings().houses) {
            houses.push_back(town.basket(held));
        }
        for (std::uint64_t round = 0; round < 50; ++round) {
            Random random(5, Stream::TownRound, round);
            const auto coin = [&] { return random.heads() ? Coin::Swap : Coin::Keep; };
            const auto shuffled = [&] {
                std::vector<std::size_t> order(kids.size());
                std::iota(order.begin(), order.end(), 0);
                random.shuffle<std::size_t>(order);
                return order;
            };
            const auto visitors = shuffled();
            std::vector<std::size_t> doors(kids.size());
            std::ranges::generate(doors, [&] { return random.below(4); });
            for (std::size_t i = 0; i < kids.size(); ++i) {
                std::tie(kids[visitors[i]], houses[doors[i]]) =
                    visitHouse(kids[visitors[i]], houses[doors[i]], coin());
            }
            const auto pairs = shuffled();
            for (std::size_t i = 0; i + 1 < kids.size(); i += 2) {
                std::tie(kids[pairs[i]], kids[pairs[i + 1]]) =
                    meetFriend(kids[pairs[i]], kids[pairs[i + 1]], coin());
            }
            engine.finishRound();
            for (std::size_t kid = 0; kid < kids.size(); ++kid) {
                QVERIFY(getBasket(kids[kid]) == town.basket(engine.holdings().kids[kid]));
            }
        }
    }

    void theTimelineGivesEveryPastRoundInBoundedMemory() {
        Simulation run = generated(30, 5);
        const Timeline timeline = recorded(run, 300);
        QVERIFY(timeline.bytes() <= 2000);
        Simulation reference = generated(30, 5);
        for (std::uint64_t round = 0; round <= 300; ++round) {
            timeline.seek(run, {(round * 131) % 300, 7}, neverStop);
            timeline.seek(run, {round}, neverStop);
            QVERIFY(run.holdings() == reference.holdings());
            QVERIFY(run.counts() == reference.counts());
            reference.finishRound();
        }
    }

    void aHistoryHasEveryEncounterOfOneKid() {
        Simulation run = generated(6, 2);
        const Timeline timeline = recorded(run, 130);
        const Trail history = historyOf({TownRole::Kid, 3}, run, timeline, neverStop);
        QCOMPARE(history.firstRound, 30U);
        QCOMPARE(history.steps.size(), 200U);
        QCOMPARE(history.steps.back().encounter.round, 129U);
    }

    void aBasketIsFollowedAmongItsLookalikes() {
        auto town = std::make_shared<Town>();
        for (int kid = 0; kid < 7; ++kid) {
            town->addKid("Kid", 1, makeOrangeBasket(3));
        }
        town->addHouse("House", makeOrangeBasket(3));
        Simulation run(town, 2);
        const Timeline timeline = recorded(run, 20);
        const Resident first{TownRole::Kid, 4};
        const Trail forward = trailOf({first, {}}, run, timeline, neverStop);
        Resident holder = first;
        for (const auto& [encounter, giver] : forward.steps) {
            QVERIFY(giver == holder);
            holder = giver == encounter.guest() ? encounter.host() : encounter.guest();
        }
        QVERIFY(forward.steps.size() > 20 && holder == forward.end);

        const Trail backward = trailOf({forward.end, run.moment()}, run, timeline, neverStop);
        QCOMPARE(backward.steps.size(), forward.steps.size());
        QVERIFY(backward.steps.front().subject == first);
    }

    void aTrialOfTwoUndecidedKidsSwapsHalfTheTime() {
        auto town = std::make_shared<Town>();
        town->addKid("Ada", 0, makeOrangeBasket(5));
        town->addKid("Ben", 0, makeAppleBasket(7, "green"));
        const Simulation now(town, 1);
        int swaps = 0;
        for (std::uint64_t attempt = 0; attempt < 10'000; ++attempt) {
            swaps += tryEncounter(now, 0, {TownRole::Kid, 1}, attempt).swapped() ? 1 : 0;
        }
        VERIFY_NEAR(swaps, 5000, 200);
        VERIFY_CONTAINS(refusal([&] { tryEncounter(now, 0, {}, 0); }), "It takes two");
    }

    void theCheckGivesACounterExample() {
        for (const Preference& preference : builtInPreferences()) {
            QCOMPARE(inconsistencyOf(preference.valuation), "");
        }
        QCOMPARE(inconsistencyOf([](auto&&...) { return Verdict::Better; }),
                 "It contradicts itself: 0 oranges is Better than itself.");
        QCOMPARE(inconsistencyOf([](const Basket& a, const Basket& b) {
                     return a.count() > b.count() ? Verdict::Better : Verdict::Equal;
                 }),
                 "It contradicts itself: 1 orange is Better than 0 oranges, yet 0 oranges is "
                 "Equal to 1 orange.");
        QCOMPARE(inconsistencyOf([](const Basket& a, const Basket& b) {
                     return std::array{Verdict::Equal, Verdict::Better, Verdict::Worse}.at(
                         static_cast<std::size_t>(3 + a.count() - b.count()) % 3);
                 }),
                 "It runs in a circle: 0 oranges is Better than 2 oranges, 2 oranges is Better "
                 "than 1 orange, yet 1 orange is Better than 0 oranges.");
    }

    void aMixGivesOnePreferenceItsShare() {
        const Town town = generateTown(200, 1, 1, PreferenceMix{2, 70});
        QCOMPARE(town.kidsWith(2), 140U);
        QCOMPARE(town.kidsWith(0), 20U);
        QCOMPARE(town.kidsWith(3), 20U);
    }

    void outcomesAreEachKidsOwnVerdict() {
        const Simulation run = stuck();
        const Outcomes outcomes = outcomesOf(*run.verdicts(), {{1, 0, 2}, {}});
        QVERIFY(outcomes.byKid == (std::vector{Verdict::Worse, Verdict::Better, Verdict::Equal}));
    }
};

PLAYBENCH_TEST(TownLabTest)

} // namespace playbench::test

#include "TownLabTest.moc"
