#include "tests/support/System.h"
#include "tests/support/Towns.h"
#include "views/town/TownPage.h"
#include "views/town/village/PreferenceLegend.h"
#include "views/town/village/VillageView.h"

namespace playbench::test {

class VillageTest : public QObject {
    Q_OBJECT

    using Beat = TownAnimation::Beat;

    std::unique_ptr<TownPage> m_page;
    QTemporaryDir m_folder;

    TownModel& town() const { return m_page->model(); }
    VillageView& village() const { return named<VillageView>(*m_page, "Village"); }

    void open(const QByteArray& rows) const {
        m_page->open(identifyFile(
            writeFile(m_folder.filePath("town.csv"), "role,name,basket,preference\n" + rows)));
        settle(town());
    }

    /// Clicks, and waits for the task but not for what is acted out.
    void press(const QString& button) const {
        button.startsWith("Next") || button == "Reset" ? trigger(*m_page, button)
                                                       : click(*m_page, button);
        town().tasks()->waitUntilDone();
    }

    QPoint placeOf(Resident who) const {
        return village().mapFromScene(village().areaOf({who}).center());
    }

    QString heldBy(std::size_t kid) const {
        settle(town());
        return QString::fromStdString(
            town().town().basket(town().simulation().holdings().kids.at(kid)).describe());
    }

    /// Each resident's figure, name and basket, against those of every other.
    void checkNothingOverlaps() const {
        std::vector<std::pair<Resident, QRectF>> parts;
        for (const TownRole role : {TownRole::Kid, TownRole::House}) {
            for (Resident who{role, 0}; who.index < town().town().count(role); ++who.index) {
                QRectF figure = village().village().actor(who).figure->sceneBoundingRect();
                if (!who.isKid()) { // its name is wider than its walls
                    parts.emplace_back(who, village().areaOf({who}));
                    figure.setBottom(parts.back().second.top());
                }
                parts.emplace_back(who, figure);
                parts.emplace_back(who, village().village().actor(who).basket->sceneBoundingRect());
            }
        }
        for (const auto& [who, area] : parts) {
            QVERIFY(village().sceneRect().contains(area));
            for (const auto& [other, otherArea] : parts) {
                QVERIFY2(
                    who == other || !area.adjusted(0.01, 0.01, -0.01, -0.01).intersects(otherArea),
                    (town().town().nameOf(who) + " and " + town().town().nameOf(other)).c_str());
            }
        }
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
        setTown(*m_page, "Seed", "7");
        settle(town());
    }

    void cleanup() { m_page.reset(); }

    void anEncounterGoesInBeatsAndCountsOnlyAtItsResult() {
        open("kid,Ada,5 oranges,more-fruit\nkid,Ben,9 red apples,same-fruit\n");
        trigger(*m_page, "Step in beats");
        for (const char* words : {" meets ", "Will they swap?", "→ one coin", "A coin is tossed"}) {
            press("Step");
            VERIFY_CONTAINS(shownText(*m_page), words);
            QCOMPARE(std::ssize(town().run()->latest()), 0);
            checkSceneShowsHoldings();
        }
        VERIFY_CONTAINS(village().accessibleDescription(), "9 beats my 5!");
        VERIFY_CONTAINS(village().accessibleDescription(), "Apples or oranges? I can't decide.");
        static const QRegularExpression call(
            R"(meetFriend\((Ada, Ben\) → Better and Incomparable|Ben, Ada\) → Incomparable and Better) → one coin$)",
            QRegularExpression::MultilineOption);
        QVERIFY(shownText(*m_page).contains(call));
        press("Step");
        QCOMPARE(std::ssize(town().run()->latest()), 1);
        VERIFY_CONTAINS(shownText(*m_page), town().run()->latest().front().swapped()
                                                ? "The coin says swap!"
                                                : "The coin says keep");
        WAIT_UNTIL(village().isAtRest());
        checkSceneShowsHoldings();
    }

    void noCoinIsTossedWhenSomeoneSaysNo() {
        open("kid,Ada,5 oranges,more-fruit\nkid,Ben,3 red apples,same-fruit\n");
        trigger(*m_page, "Step in beats");
        for (const Beat beat : {Beat::Offer, Beat::Guess, Beat::Verdicts, Beat::Result}) {
            press("Step");
            QCOMPARE(town().animation().act()->beat, beat);
        }
        VERIFY_CONTAINS(village().accessibleDescription(), "Only 3? I have 5.");
    }

    void atRestTheSceneShowsTheModelsHoldings() {
        Random random(5);
        const QStringList buttons{"Step",       "Step",          "Step back", "Next swap",
                                  "Next round", "Step in beats", "Undo"};
        for (int act = 1; act <= 120; ++act) {
            if (const std::uint32_t choice = random.below(9); choice < buttons.size()) {
                choice >= 3 && choice < 6
                    ? trigger(*m_page, buttons[choice])
                    : named<QAbstractButton>(*m_page, buttons[choice]).click();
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
                } else if (!town().animation().act()) {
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
        setTown(*m_page, "Kids", "59");
        settle(town());
        press("Next round");
        QCOMPARE(town().simulation().counts().rounds, 0U);
        Simulation after = town().simulation();
        after.finishRound();
        village().village().showProgress(0.87);
        for (Resident kid{TownRole::Kid, 0}; kid.index < 59; ++kid.index) {
            QVERIFY(village().village().actor(kid).basket->basket() ==
                    town().town().basket(after.holdings().of(kid)));
        }
        WAIT_UNTIL(town().simulation().counts().rounds == 1 && village().isAtRest());
        checkSceneShowsHoldings();
    }

    void nextSwapSkipsTheRefusalsAndTheLogCanToo() {
        for (std::uint64_t swaps = 1; swaps <= 8; ++swaps) {
            trigger(*m_page, "Next swap");
            settle(town());
            QVERIFY(town().run()->latest().front().swapped());
            QCOMPARE(town().simulation().counts().swaps, swaps);
        }
        QVERIFY(std::ssize(town().run()->latest()) > 8);
        trigger(*m_page, "Log of the town");
        named<QAbstractButton>(*m_page, "Swaps only").click();
        auto& log = named<QAbstractItemView>(*m_page, "History");
        QCOMPARE(log.model()->rowCount(), 8);
        WAIT_UNTIL(log.visualRect(log.model()->index(7, 0)).isValid());
        clickRow(log, 7);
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
        for (const char* speed : {"10 rounds/s", "Flat out"}) {
            trigger(*m_page, speed);
            press("Reset");
            click(*m_page, "Run");
            WAIT_UNTIL(!town().isRunning() && !town().tasks()->isBusy());
            QCOMPARE(town().simulation().counts().rounds, round);
            VERIFY_CONTAINS(shownText(*m_page), QString("Settled in round %1: ").arg(round));
            VERIFY_CONTAINS(shownText(*m_page), "By their own swaps: 2 better off, none worse.");
        }
        press("Next swap");
        VERIFY_CONTAINS(shownText(*m_page), "There is no next swap");
    }

    void nobodyHidesAnother_data() {
        QTest::addColumn<int>("kids");
        QTest::addColumn<int>("houses");
        for (const auto& [kids, houses] : {std::pair{24, 6}, {60, 15}, {60, 1}, {7, 9}, {13, 0}}) {
            QTest::addRow("%d kids, %d houses", kids, houses) << kids << houses;
        }
    }

    void nobodyHidesAnother() {
        QFETCH(const int, kids);
        QFETCH(const int, houses);
        m_page->openRun({.kids = static_cast<std::uint64_t>(kids),
                         .houses = houses,
                         .rounds = 0,
                         .seed = 154'382'423});
        for (const QSize size : {QSize(872, 676), QSize(1700, 700), QSize(900, 1000)}) {
            settle(town());
            m_page->resize(size);
            QCoreApplication::processEvents();
            village().village().showProgress(1);
            checkNothingOverlaps();
            press("Next round");
            for (const qreal standing : {0.15, 0.53, 0.69}) { // at the doors, and then in pairs
                village().village().showProgress(standing);
                checkNothingOverlaps();
            }
        }
    }

    void aKidIsDraggedToAFriendAndNothingIsSaidBeforeTheCoin() {
        open("kid,Ada,5 oranges,same-fruit\nkid,Ben,7 green apples,same-fruit\n");
        trigger(*m_page, "Step in beats");
        const QPoint to = placeOf({TownRole::Kid, 1});
        QTest::mousePress(village().viewport(), Qt::LeftButton, {}, placeOf({TownRole::Kid, 0}));
        QTest::mouseMove(village().viewport(), to);
        QTest::mouseRelease(village().viewport(), Qt::LeftButton, {}, to);
        settle(town());
        static const QRegularExpression result("[Nn]o swap|Swap!|says (keep|swap!)|→ swap");
        for (int beat = 0; beat < 4; ++beat) {
            VERIFY_CONTAINS(shownText(*m_page), "meetFriend(Ada, Ben)");
            QVERIFY(!shownText(*m_page).contains(result) &&
                    named<QAbstractButton>(*m_page, "Keep it").isHidden());
            press("Step");
        }
        QVERIFY(shownText(*m_page).contains(result));
        press("1,000 times");
        VERIFY_NEAR(QRegularExpression("(\\d+) swaps in 1,000 tries")
                        .match(shownText(*m_page))
                        .captured(1)
                        .toInt(),
                    500, 100);
        QCOMPARE(heldBy(0), "5 oranges");
    }

    void aKidIsSentByTheKeyboardAndTheSwapCanBeKept() {
        open("kid,Ada,5 oranges,more-fruit\nkid,Ben,1 orange,more-fruit\nhouse,A,2 "
             "oranges,\nhouse,B,9 oranges,\n");
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Return, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(&village(), key);
        }
        settle(town());
        press("Step");
        press("Step");
        VERIFY_CONTAINS(shownText(*m_page), "visitHouse(Ada, 9 oranges) → Better → no coin → swap");
        QCOMPARE(heldBy(0), "5 oranges");
        press("Keep it");
        QCOMPARE(heldBy(0), "9 oranges");
        press("Undo");
        QCOMPARE(heldBy(0), "5 oranges");
    }

    void theBestTradesFreeAStuckTown() {
        m_page->document().openSample(sampleTowns().front());
        press("Skip to the end");
        VERIFY_CONTAINS(shownText(*m_page), "By their own swaps: none better off, none worse.");
        WAIT_UNTIL(shownText(*m_page).contains("best trades: 3 better off, none worse."));
        press("Play the best trades");
        VERIFY_CONTAINS(shownText(*m_page), "Ada → Ben → Cleo → Ada");
        press("Skip to the end");
        QCOMPARE(heldBy(2), "5 oranges");
        press("Keep it");
        QCOMPARE(heldBy(2), "1 golden apple");
    }

    void theRingsPlayFromTheStartAndEndOnWhatTheCommandSays() {
        setTown(*m_page, "Kids", "24");
        press("Skip to the end");
        VERIFY_CONTAINS(shownText(*m_page), "Still swapping after 1,000 rounds");
        const QJsonObject json = runInShell(m_page->command() + " --best --json").json();
        VERIFY_CONTAINS(shownText(*m_page),
                        QString("own swaps: %1 better off").arg(json["better_off"].toInt()));
        WAIT_UNTIL(named<QAbstractButton>(*m_page, "Play the best trades").isVisible());
        press("Play the best trades");
        QVERIFY(town().shownHoldings() == town().town().startingHoldings());
        for (int ring = 1; town().animation().act()->beat != Beat::Result; ++ring) {
            VERIFY_CONTAINS(shownText(*m_page), QString("ring %1 of").arg(ring));
            press("Step");
        }
        VERIFY_CONTAINS(
            shownText(*m_page),
            QString("best trades: %1 better off, none worse").arg(json["best_better_off"].toInt()));
        press("Back");
        village().village().showProgress(1);
        checkSceneShowsHoldings();
    }

    void aHistoryOfSwapsReachesBackToTheStart() {
        open("kid,Ada,1 orange,more-fruit\nkid,Ben,5 oranges,same-fruit\nhouse,A,9 red apples,\n");
        town().goTo(1000);
        settle(town());
        QTest::keyClick(&village(), Qt::Key_Return);
        auto& history = named<QAbstractItemView>(*m_page, "History");
        WAIT_UNTIL(history.visualRect(history.model()->index(199, 0)).isValid());
        click(*m_page, "Swaps only");
        WAIT_UNTIL(shownText(*m_page).contains(" so far."));
        VERIFY_CONTAINS(shownText(*m_page), "and began with 1 orange.");
        VERIFY_CONTAINS(cell(*history.model(), history.model()->rowCount() - 1),
                        "Ada swapped 1 orange");
    }

    void theKeySaysWhatEachPreferenceDoes() {
        m_page->document().edit([](TownDraft& draft) {
            const PreferenceId never = draft.addOrReplacePreference(
                scriptedPreference("never", "// Never\n// swaps.\n() => 'Worse'"));
            for (TownDraft::Row& kid : draft.kids) {
                kid.preference = kid.preference == 1 ? never : kid.preference;
            }
        });
        settle(town());
        const QString key = named<PreferenceLegend>(*m_page, "Preferences").accessibleDescription();
        VERIFY_CONTAINS(
            key, "same-fruit: More is better, but apples against oranges is a toss-up. 2 kids");
        VERIFY_CONTAINS(key, "never: Never swaps. 2 kids, 0 better off, 0 worse.");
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
