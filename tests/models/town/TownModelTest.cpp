#include "models/town/EncounterText.h"
#include "models/town/RecentTowns.h"
#include "models/town/ResidentTableModel.h"
#include "models/town/TrailModel.h"
#include "tests/support/Program.h"
#include "tests/support/Towns.h"

#include <QSemaphore>

namespace playbench::test {

class TownModelTest : public QObject {
    Q_OBJECT

    const TownSettings m_settings{.kids = 150, .rounds = 0, .seed = 3};

private slots:
    void watchingAtAnySpeedGivesTheCommandsResult() {
        TownModel town(m_settings);
        TrailModel trail(&town);
        const QAbstractItemModelTester logTester(town.log());
        const QAbstractItemModelTester trailTester(trail.steps());
        trail.setWatched(true);
        trail.followBasketOf({TownRole::House, 2});
        town.step();
        for (int speed = 0; speed < TownModel::speedNames().size(); ++speed) {
            town.setSpeed(speed);
            town.setRunning(true);
            town.setRunning(false);
            settle(town);
        }
        town.goTo(2);
        town.step();
        town.nextRound();
        town.goTo(town.run()->furthest().round + 7);
        settle(town);
        QCOMPARE(town.log()->rowCount(), 100);

        const auto job = startTownRun(setUpTown(m_settings), {town.simulation().counts().rounds});
        WAIT_UNTIL(job->isFinished());
        QVERIFY(job->snapshot().holdings == town.simulation().holdings());
        QVERIFY(job->snapshot().counts == town.simulation().counts());
    }

    void goingBackGivesTheStateAndTheLogOfThatRound() {
        TownModel town({.kids = 8, .seed = 3});
        town.goTo(40);
        settle(town);
        const TownModel::Run then = town.run();
        town.goTo(5000);
        settle(town);
        town.goTo(40);
        settle(town);
        QVERIFY(town.simulation().holdings() == then->simulation().holdings());
        QVERIFY(town.run()->latest() == then->latest());
        QCOMPARE(town.run()->history().points().back().round, 5000.0);
    }

    void anEditStartsANewRunFromHereAndCanBeUndone() {
        TownModel town(m_settings);
        TownDocument document(&town, m_settings);
        ResidentTableModel kids(TownRole::Kid, &town, &document);
        ResidentTableModel houses(TownRole::House, &town, &document);
        const QAbstractItemModelTester kidsTester(&kids);
        const QAbstractItemModelTester housesTester(&houses);
        town.goTo(9);
        settle(town);
        const QString held = cell(kids, 5, ResidentTableModel::Holds);

        QVERIFY(kids.setData(kids.index(0, ResidentTableModel::Holds), "77 Blue apples"));
        kids.dropRows({1, 2});
        houses.addRow();
        settle(town);
        QCOMPARE(cell(kids, 0, ResidentTableModel::Holds), "77 blue apples");
        QCOMPARE(cell(kids, 3, ResidentTableModel::Began), held);
        QCOMPARE(houses.rowCount(), 38);
        QCOMPARE(town.simulation().counts().rounds, 0U);
        QVERIFY(document.isModified());

        for (int edit = 0; edit < 3; ++edit) {
            document.undo();
        }
        settle(town);
        QCOMPARE(town.simulation().counts().rounds, 9U);
        QCOMPARE(kids.rowCount(), 150);
        QVERIFY(!document.isModified() && !document.canUndo());
        document.redo();
        settle(town);
        QCOMPARE(cell(kids, 0, ResidentTableModel::Holds), "77 blue apples");
    }

    void aRemovalAskedForTwiceBeforeItShowsHappensOnce() {
        TownModel town(m_settings);
        TownDocument document(&town, m_settings);
        ResidentTableModel kids(TownRole::Kid, &town, &document);
        QSemaphore gate;
        document.edit([&gate](TownDraft&) { gate.acquire(); });
        kids.dropRows({1, 2});
        kids.dropRows({1, 2});
        gate.release();
        settle(town);
        QCOMPARE(kids.rowCount(), 148);
        kids.dropRows({1});
        settle(town);
        QCOMPARE(kids.rowCount(), 147);
    }

    void aChangeThatFailsChangesNothing() {
        TownModel town({.kids = 1});
        TownDocument document(&town, {.kids = 1});
        ResidentTableModel kids(TownRole::Kid, &town, &document);
        const QSignalSpy failures(town.tasks(), &TaskQueue::failed);
        const TownModel::Run before = town.run();
        kids.paste("Ann\t1 orange\tapples\nBo\t2 oranges\taples", {});
        kids.dropRows({0});
        document.open("no such file.csv");
        document.save("no such folder/town.json");
        settle(town);
        QCOMPARE(failures.size(), 4);
        VERIFY_CONTAINS(failures[0][0].toString(), "Line 2: There is no preference 'aples'");
        VERIFY_CONTAINS(failures[1][0].toString(), "at least one kid");
        QVERIFY(town.run() == before && !document.canUndo() && document.path().isEmpty());
    }

    void copiedRowsPasteBackAsTheyWere() {
        TownModel town({.kids = 1});
        TownDocument document(&town, {.kids = 1});
        ResidentTableModel kids(TownRole::Kid, &town, &document);
        kids.setData(kids.index(0, 0), "=\"Ng\", Sr.");
        settle(town);
        const QString copied = kids.copy(std::array<std::size_t, 1>{0});
        VERIFY_CONTAINS(copied, "'=");
        kids.paste(copied, {});
        settle(town);
        QCOMPARE(cell(kids, 1), "=\"Ng\", Sr.");
    }

    void everySampleOpensWithItsLesson() {
        TownModel town(m_settings);
        TownDocument document(&town, m_settings);
        for (const SampleTown& sample : sampleTowns()) {
            document.openSample(sample);
            settle(town);
            QCOMPARE(document.title(), sample.title);
            QVERIFY(!document.note().isEmpty() && document.path().isEmpty());
        }
        QVERIFY(recentTowns().isEmpty());
    }

    void theLogSaysWhoSwappedAndWhy() {
        Town town;
        town.addKid("Ada %2", 1, makeAppleBasket(4, "red"));
        town.addKid("Ben", 0, makeOrangeBasket(9));
        Encounter meeting{Encounter::Kind::Meeting,
                          0,
                          {0, 0, Verdict::Better},
                          {1, 1, Verdict::Incomparable},
                          Coin::Swap};
        QCOMPARE(encounterOutcome(town, meeting),
                 "Ada %2 swapped 4 red apples for Ben's 9 oranges.");
        QCOMPARE(encounterReasons(town, meeting),
                 "Ada %2 wants to swap: more fruit is better, and 9 is more than 4. "
                 "Ben is undecided: apples and oranges cannot be compared. The coin said swap.");
        QCOMPARE(decisionOf(town, meeting, meeting.host()),
                 "Ben swapped 9 oranges for 4 red apples: apples and oranges cannot be compared; "
                 "the coin said swap.");
        QCOMPARE(handOverOf(town, meeting, meeting.host()),
                 "From Ben to Ada %2, for 4 red apples.");
        meeting.second.verdict = Verdict::Worse;
        QCOMPARE(decisionOf(town, meeting, meeting.guest()),
                 "Ada %2 kept 4 red apples: Ben was opposed.");
    }

    void theSwapRateIsSteadyWhereverTheRunPauses() {
        RecordedRun run(setUpTown({.kids = 8, .houses = 2, .seed = 187'025'898}));
        while (run.simulation().counts().rounds < 300'000) {
            // A pause just after a point of the history must not make a rate of those few rounds.
            const auto lastPoint = static_cast<std::uint64_t>(
                run.history().swapRates().empty() ? 0 : run.history().swapRates().back().first);
            run.goTo(lastPoint * 102 / 100 + 4, neverStop);
        }
        for (const auto& [round, rate] : run.history().swapRates()) {
            QVERIFY(round < 100'000 || std::abs(rate - 0.39) < 0.06);
        }
    }

    void aTownIsNoHappierOnlyOnceItsRiseIsLongOver() {
        Town town;
        town.addKid("Ada", 0, makeOrangeBasket(1));
        SatisfactionHistory history({0.0});
        for (int round = 1; round <= 500; ++round) {
            history.add(round, {0.01 * std::min(round, 30)}, 0);
        }
        QCOMPARE(history.noHappierSince(town, 25), std::nullopt);
        QCOMPARE(history.noHappierSince(town, 60), std::nullopt);
        QCOMPARE(history.noHappierSince(town, 500), 30U);
    }

    void theHistoryHoldsChangesInBoundedMemory() {
        SatisfactionHistory history({0.25, std::nullopt});
        for (std::uint64_t round = 1; round <= 50'000; ++round) {
            history.add(static_cast<double>(round), {0.75, std::nullopt}, 3 * round);
        }
        QVERIFY(history.points().size() > 200 && history.points().size() <= 800);
        QCOMPARE(history.points().front().change[0], 0.0);
        QCOMPARE(history.points().back().change[0], 0.5);
        QCOMPARE(history.points().back().round, 50'000.0);
        QCOMPARE(history.swapRates().at(100).second, 3.0);
    }
};

PLAYBENCH_TEST(TownModelTest)

} // namespace playbench::test

#include "TownModelTest.moc"
