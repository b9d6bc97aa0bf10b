#include "models/town/TownModel.h"
#include "models/town/EncounterText.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class TownModelTest : public QObject {
    Q_OBJECT

private slots:
    void watchingAtAnySpeedGivesTheCommandsResult() {
        const TownSettings settings{.kids = 150, .seed = 3};
        TownModel town({.kids = 2});
        const QAbstractItemModelTester kidsTester(&town);
        const QAbstractItemModelTester logTester(town.log());
        town.reset(settings);
        town.step();
        for (int speed = 0; speed < TownModel::speedNames().size(); ++speed) {
            town.setSpeed(speed);
            town.setRunning(true);
            town.setRunning(false);
        }
        town.nextRound();
        QCOMPARE(town.log()->rowCount(), 100);

        const auto job = startTownRun(setUpTown(settings), town.simulation().counts().rounds);
        QTRY_VERIFY(job->isFinished());
        QVERIFY(job->snapshot().holdings == town.simulation().holdings());
        QCOMPARE(cell(town, 4, TownModel::Holds).toStdString(),
                 town.town().basket(job->snapshot().holdings.kids[4]).describe());
    }

    void theLogSaysWhoSwappedAndWhy() {
        Town town;
        town.addKid("Ada %2", 1, makeAppleBasket(4, "red"));
        town.addKid("Ben", 0, makeOrangeBasket(9));
        const Encounter meeting{Encounter::Kind::Meeting,
                                0,
                                {0, 0, Verdict::Better},
                                {1, 1, Verdict::Incomparable},
                                Coin::Swap};
        QCOMPARE(encounterOutcome(town, meeting),
                 "Ada %2 swapped 4 red apples for Ben's 9 oranges.");
        QCOMPARE(encounterReasons(town, meeting),
                 "Ada %2 wants to swap: more fruit is better, and 9 is more than 4. "
                 "Ben is undecided: apples and oranges cannot be compared. The coin said swap.");
    }

    void theHistoryHoldsChangesInBoundedMemory() {
        SatisfactionHistory history({0.25, std::nullopt});
        for (int round = 1; round <= 50'000; ++round) {
            history.add(round, {0.75, std::nullopt});
        }
        QVERIFY(history.points().size() > 200 && history.points().size() <= 800);
        QCOMPARE(history.points().front().change[0], 0.0);
        QCOMPARE(history.points().back().change[0], 0.5);
        QCOMPARE(history.points().back().round, 50'000.0);
    }
};

PLAYBENCH_TEST(TownModelTest)

} // namespace playbench::test

#include "TownModelTest.moc"
