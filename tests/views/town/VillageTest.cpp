#include "tests/support/System.h"
#include "tests/support/Towns.h"
#include "views/town/RankingView.h"
#include "views/town/TownPage.h"
#include "views/town/village/VillageView.h"

#include <QSlider>

namespace playbench::test {

class VillageTest : public QObject {
    Q_OBJECT

    using Beat = Staging::Beat;

    std::unique_ptr<TownPage> m_page;
    QTemporaryDir m_folder;

    TownModel& town() const { return m_page->model(); }
    VillageView& village() const { return named<VillageView>(*m_page, "Village"); }

    void open(const QByteArray& rows) const {
        m_page->open(
            writeFile(m_folder.filePath("town.csv"), "role,name,basket,preference\n" + rows));
        settle(town());
    }

    /// Clicks, and waits for the task but not for what is acted out.
    void press(const QString& button) const {
        click(*m_page, button);
        town().tasks()->waitUntilDone();
    }

    void checkSceneShowsHoldings() const {
        for (const TownRole role : {TownRole::Kid, TownRole::House}) {
            for (Resident who{role, 0}; who.index < town().town().count(role); ++who.index) {
                const VillageScene::Actor& shown = village().village().actor(who);
                QCOMPARE(shown.basket->basket().toString(),
                         town().town().basket(town().simulation().holdings().of(who)).toString());
                QCOMPARE(shown.basket->pos(), shown.hand());
                QVERIFY(!who.isKid() ||
                        shown.figure->standing() == town().run()->outcomes().byKid[who.index]);
            }
        }
    }

private slots:
    void init() {
        m_page = std::make_unique<TownPage>();
        present(*m_page);
        enter(*m_page, "Seed", "7");
        settle(town());
    }

    void cleanup() { m_page.reset(); }

    void anEncounterGoesInBeatsAndCountsOnlyAtItsResult() {
        open("kid,Ada,5 oranges,more-fruit\nkid,Ben,9 red apples,same-fruit\n");
        click(*m_page, "In beats");
        for (const char* words :
             {" meets ", "Will they swap?", "So one coin decides", "A coin is tossed"}) {
            press("Step");
            VERIFY_CONTAINS(shownText(*m_page), words);
            QCOMPARE(town().log()->rowCount(), 0);
            checkSceneShowsHoldings();
        }
        VERIFY_CONTAINS(village().accessibleDescription(), "9 beats my 5!");
        VERIFY_CONTAINS(village().accessibleDescription(), "Apples or oranges? I can't decide.");
        press("Step");
        QCOMPARE(town().log()->rowCount(), 1);
        VERIFY_CONTAINS(shownText(*m_page), town().log()->encounter(0).swapped()
                                                ? "The coin says swap!"
                                                : "The coin says keep");
        WAIT_UNTIL(village().isAtRest());
        checkSceneShowsHoldings();
    }

    void noCoinIsTossedWhenSomeoneSaysNo() {
        open("kid,Ada,5 oranges,more-fruit\nkid,Ben,3 red apples,same-fruit\n");
        click(*m_page, "In beats");
        for (const Beat beat : {Beat::Offer, Beat::Guess, Beat::Verdicts, Beat::Result}) {
            press("Step");
            QCOMPARE(town().staging().act()->beat, beat);
        }
        VERIFY_CONTAINS(village().accessibleDescription(), "Only 3? I have 5.");
    }

    void atRestTheSceneShowsTheModelsHoldings() {
        Random random(5);
        const QStringList buttons{"Step",       "Step",     "Step back", "Next swap",
                                  "Next round", "In beats", "Undo"};
        for (int act = 1; act <= 120; ++act) {
            if (const std::uint32_t choice = random.below(9); choice < buttons.size()) {
                named<QAbstractButton>(*m_page, buttons[choice]).click();
            } else if (choice == buttons.size()) {
                town().goTo(random.below(4));
            } else {
                m_page->document().edit([](TownDraft& draft) {
                    std::swap(draft.kids[0].basket, draft.kids[1].basket);
                });
            }
            if (act % 3 == 0) {
                settle(town());
                if (act % 24 == 0) {
                    WAIT_UNTIL(village().isAtRest());
                } else if (!town().staging().act()) {
                    village().village().showProgress(1);
                } else {
                    continue;
                }
                checkSceneShowsHoldings();
                // Watching changed nothing: the run is where plain play would be.
                Simulation plain(town().simulation().verdicts(), town().simulation().seed());
                plain.playTo(town().simulation().moment());
                QVERIFY(plain.holdings() == town().simulation().holdings());
            }
        }
    }

    void anActedRoundEndsOnTheHoldingsThatItThenCounts() {
        enter(*m_page, "Kids", "59");
        settle(town());
        press("Next round");
        QCOMPARE(town().simulation().counts().rounds, 0U);
        Simulation after = town().simulation();
        after.finishRound();
        village().village().showProgress(0.85);
        for (Resident kid{TownRole::Kid, 0}; kid.index < 59; ++kid.index) {
            QVERIFY(village().village().actor(kid).basket->basket() ==
                    town().town().basket(after.holdings().of(kid)));
        }
        WAIT_UNTIL(town().simulation().counts().rounds == 1 && village().isAtRest());
        checkSceneShowsHoldings();
    }

    void nextSwapSkipsTheRefusalsAndTheLogCanToo() {
        for (std::uint64_t swaps = 1; swaps <= 8; ++swaps) {
            click(*m_page, "Next swap");
            settle(town());
            QVERIFY(town().log()->encounter(0).swapped());
            QCOMPARE(town().simulation().counts().swaps, swaps);
        }
        QVERIFY(town().log()->rowCount() > 8);
        click(*m_page, "Swaps only");
        QCOMPARE(town().log()->rowCount(), 8);
        clickRow(named<QAbstractItemView>(*m_page, "Log"), 7);
        VERIFY_CONTAINS(shownText(*m_page), "Back in round 1: ");
        QCOMPARE(town().simulation().counts().swaps, 8U);
    }

    void aRunStopsWhereItSettles() {
        open("kid,Ada,1 orange,more-fruit\nkid,Ben,2 oranges,more-fruit\nhouse,A,9 oranges,\n"
             "house,B,8 oranges,\nhouse,C,3 oranges,\nhouse,D,4 oranges,\n");
        const int round =
            runPlaybench({"halloween", m_folder.filePath("town.csv"), "--seed", "7", "--json"})
                .json()["settled_round"]
                .toInt();
        QVERIFY(round > 1);
        for (const int speed : {4, 5}) {
            named<QSlider>(*m_page, "Speed").setValue(speed);
            press("Reset");
            click(*m_page, "Run");
            WAIT_UNTIL(!town().isRunning() && !town().tasks()->isBusy());
            QCOMPARE(town().simulation().counts().rounds, round);
            VERIFY_CONTAINS(shownText(*m_page),
                            QString("Settled in round %1: 2 better off, none worse.").arg(round));
        }
        press("Next swap");
        VERIFY_CONTAINS(shownText(*m_page), "There is no next swap");
    }

    void aStuckTownIsOfferedItsCircle() {
        m_page->document().openSample(sampleTowns().front());
        press("Skip to the end");
        VERIFY_CONTAINS(shownText(*m_page), "Settled from the start: none better off, none worse.");
        WAIT_UNTIL(named<QAbstractButton>(*m_page, "A circle would still help").isVisible());
        click(*m_page, "A circle would still help");
        WAIT_UNTIL(shownText(*m_page).contains("A circle of 3 kids"));
    }

    void oneClickSaysWhoDoesBestAndThatItNeverSettles() {
        enter(*m_page, "Kids", "24");
        press("Skip to the end");
        VERIFY_CONTAINS(shownText(*m_page), "Still swapping, but no happier since round ");
        const auto& ranking = named<RankingView>(*m_page, "Ranking").ranking();
        QCOMPARE(ranking.front().place, 1);
        std::uint64_t betterOff = 0;
        for (const PreferenceStanding& standing : ranking) {
            betterOff += standing.count(Verdict::Better);
        }
        QCOMPARE(betterOff,
                 runInShell(m_page->command() + " --json").json()["better_off"].toInteger());
    }

    void twoClicksSayWhatIfHalfWantApples() {
        enter(*m_page, "Kids", "24");
        settle(town());
        clickTab(*m_page, "What if");
        QCoreApplication::processEvents();
        QTest::mouseClick(&named<QSlider>(*m_page, "Kids whose preference is apples"),
                          Qt::LeftButton);
        WAIT_UNTIL(shownText(*m_page).contains("On this seed"));
        for (const char* mix : {"", " --mix apples=50"}) {
            const QJsonObject json =
                runLine(QString("halloween --kids 24 --seed 7 --json") + mix).json();
            VERIFY_CONTAINS(shownText(*m_page),
                            QString::asprintf("%d better off, %d worse. Satisfaction %+.3f",
                                              json["better_off"].toInt(), json["worse_off"].toInt(),
                                              json["satisfaction"].toDouble() -
                                                  json["start_satisfaction"].toDouble()));
        }
        VERIFY_CONTAINS(m_page->command(), "apples=50");

        named<QSlider>(*m_page, "Kids whose preference is more-fruit").setValue(14);
        VERIFY_CONTAINS(shownText(*m_page), "The shares add up to 120%");
        QCOMPARE(town().town().kidsWith(2), 12U);
    }

    void manySeedsTellARealDifferenceFromLuck() {
        clickTab(*m_page, "What if");
        const auto repeat = [this] {
            settle(town());
            WAIT_UNTIL(named<QAbstractButton>(*m_page, "Repeat over many seeds").isEnabled());
            click(*m_page, "Repeat over many seeds");
            WAIT_UNTIL(shownText(*m_page).contains("Over 500 seeds"));
        };
        click(*m_page, "Even shares"); // the same town again
        repeat();
        VERIFY_CONTAINS(shownText(*m_page), "The difference could be luck, by either measure.");
        enter(*m_page, "Houses", "0");
        repeat();
        VERIFY_CONTAINS(shownText(*m_page), "More than luck: the town gains less satisfaction");
    }

    void aScriptHasASliderToo() {
        m_page->document().keepScript(scriptedPreference("never", "() => 'Worse'"),
                                      [](PreferenceId) { return false; });
        settle(town());
        clickTab(*m_page, "What if");
        QTest::keyClick(&named<QSlider>(*m_page, "Kids whose preference is never"), Qt::Key_End);
        WAIT_UNTIL(shownText(*m_page).contains("Settled from the start"));
        QCOMPARE(town().town().kidsWith(4), 8U);
    }

    void theHistoryIsExportedAsTheCommandWritesIt() {
        town().goTo(12);
        m_page->document().exportHistory(m_folder.filePath("history.csv"));
        settle(town());
        QCOMPARE(readFile(m_folder.filePath("history.csv")),
                 runInShell(m_page->command() + " --history -").out.toUtf8());
    }
};

PLAYBENCH_TEST(VillageTest)

} // namespace playbench::test

#include "VillageTest.moc"
