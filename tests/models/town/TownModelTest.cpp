#include "models/town/edit/ResidentTableModel.h"
#include "models/town/village/EncounterText.h"
#include "models/town/village/HistoryModel.h"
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
        HistoryModel history(&town);
        const QAbstractItemModelTester tester(&history);
        history.follow({{TownRole::House, 2}});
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
        QCOMPARE(std::ssize(town.run()->latest()), 100);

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
        QCOMPARE(town.run()->furthest().round, 5000U);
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

    void aNewSeedKeepsAnEditThatIsStillUnderWay() {
        TownModel town(m_settings);
        TownDocument document(&town, m_settings);
        QSemaphore gate;
        document.edit([&gate](TownDraft& draft) {
            gate.acquire();
            draft.kids[0].name = "Zora";
        });
        document.restart([](TownSettings& settings) { settings.seed = 9; });
        gate.release();
        settle(town);
        QVERIFY(town.town().kidName(0) == "Zora" && town.simulation().seed() == 9);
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
        QCOMPARE(opinionsOf(town, meeting),
                 "Ada %2 wants to swap: more fruit is better, and 9 is more than 4. "
                 "Ben is undecided: apples and oranges cannot be compared.");
        meeting.second.verdict = Verdict::Worse;
        QCOMPARE(encounterOutcome(town, meeting),
                 "Ada %2 kept 4 red apples, and Ben kept 9 oranges.");
    }

    void undoForgetsItsOldestStepsToBoundItsMemory() {
        UndoHistory history;
        int state = 0;
        while (state < 10) {
            history.record([&state, other = state++]() mutable { std::swap(state, other); },
                           std::size_t{64} << 20);
        }
        for (int press = 0; press < 10; ++press) {
            history.undo();
        }
        QVERIFY(state == 6 && !history.canUndo());
        history.redo();
        QCOMPARE(state, 7);
    }
};

PLAYBENCH_TEST(TownModelTest)

} // namespace playbench::test

#include "TownModelTest.moc"
