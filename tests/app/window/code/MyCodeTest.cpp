#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Driving.h"
#include "tests/support/OwnCode.h"
#include "tests/support/Towns.h"
#include "views/baskets/BasketsPage.h"
#include "views/baskets/VerdictGrid.h"
#include "views/cards/MemoryPage.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/stack/FieldsWidget.h"
#include "views/stack/StackPage.h"
#include "views/town/TownPage.h"

namespace playbench::test {

/// The student's own code on each page, through the window.
class MyCodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QString& name, const QString& solution, const Edits& edits = {}) const {
        return writeWork(m_folder.filePath(name), solution, edits);
    }

    template <typename P>
    static P& switchOn(MainWindow& window, const QString& work) {
        present(window);
        dropOn(window, work);
        click(*window.currentPage(), "My code");
        return *qobject_cast<P*>(window.currentPage());
    }

    static QString fieldsOf(const Page& page) {
        return named<FieldsWidget>(named<QWidget>(page, "Stack a"),
                                   "Picture of your stack's fields")
            .accessibleDescription();
    }

private slots:
    void myWorkIsChosenOnceAndRemembered() {
        const SettingsStore settings(m_folder.filePath("settings.ini"));
        save("repo/lab1", arrayStack);
        save("repo/lab2", modelCards);
        save("repo/lab3", modelBaskets);
        {
            MainWindow window("gauntlet");
            present(window);
            openIn(window, save("earlier", listStack));
            window.showPage("gauntlet");
            openIn(window, m_folder.filePath("repo"));
            QCOMPARE(window.currentPage()->accessibleName(), "Check my work");
        }
        MainWindow window("baskets");
        present(window);
        QCOMPARE(window.myWork().recent(),
                 (QStringList{m_folder.filePath("repo"), m_folder.filePath("earlier")}));
        auto& page = *static_cast<BasketsPage*>(window.currentPage());
        QCOMPARE(page.code().state(), StageCode::State::Off);
        click(page, "My code");
        WAIT_UNTIL(shownText(page).contains("Compare is right on all 144 pairs"));

        openIn(window, m_folder.filePath("earlier"));
        QCOMPARE(page.code().state(), StageCode::State::Waiting);
        click(page, "Run my code");
        WAIT_UNTIL(shownText(page).contains("Baskets.java is missing."));

        save("class/ann", arrayStack);
        save("class/bob", listStack);
        openIn(window, m_folder.filePath("class"));
        QCOMPARE(window.currentPage()->accessibleName(), "Grade a class");
    }

    void theStackKeepsItsPictureAndRecoversOnTheNextSave() {
        MainWindow window("stack");
        auto& page = switchOn<StackPage>(
            window, save("stack", arrayStack,
                         {{"count--;\n        return (E) items[count];",
                           "System.out.print(\"<b>\" + count); return (E) items[count - 1];"}}));
        WAIT_UNTIL(shownText(page).contains("✓ a.equals(b) gives false"));
        click(page, "a.pop");
        click(page, "a.pop");
        WAIT_UNTIL(
            shownText(page).contains("✗ a.pop(). The rules: \"yo\". Your code: \"Animal!\"."));
        QCOMPARE(named<ReportView>(page, "Output").toPlainText(), "<b>3");
        const QString picture = R"(count = 3; items = ["Hi", "yo", "Animal!", null])";
        QCOMPARE(fieldsOf(page), picture);

        const QSignalSpy running(&page.code().tasks(), &TaskQueue::busyChanged);
        page.model().step(-7);
        QCOMPARE(fieldsOf(page), R"(count = 2; items = ["Hi", "yo", null, null])");
        page.model().step(7);
        QVERIFY(running.isEmpty());

        save("stack", arrayStack,
             {{"public class PureStack<E> {", "public class PureStack<E> { int"}});
        WAIT_UNTIL(shownText(page).contains("PureStack.java does not compile"));
        QCOMPARE(fieldsOf(page), picture);
        save("stack", arrayStack, {{"count--;", "while (count > 0) {}"}});
        WAIT_UNTIL(shownText(page).contains("Your code: never returns."));
        QCOMPARE(named<SourceView>(page, "Your source").markedLine(), 27);
        click(page, "a.isEmpty");
        WAIT_UNTIL(shownText(page).contains("✓ a.isEmpty() gives false"));
        save("stack", arrayStack);
        WAIT_UNTIL(fieldsOf(page).startsWith("count = 2"));
    }

    void memoryStopsWithTheTwoCardsOnShowAndGoesOnAfterASave() {
        MainWindow window("memory");
        auto& page = switchOn<MemoryPage>(
            window, save("cards", modelCards, {{"equals(other) ? 1 : 0", "0"}}));
        DeckModel& deck = page.model();
        const auto takePairOf = [&](std::size_t first) {
            for (std::size_t place = first; place < deck.game().cardCount(); ++place) {
                if (deck.game().card(place) == deck.game().card(first)) {
                    WAIT_UNTIL(!deck.wantedFlip());
                    deck.flip(static_cast<int>(place));
                }
            }
        };
        takePairOf(0);
        WAIT_UNTIL(shownText(page).contains("The rules: 1. Your code: 0."));
        QCOMPARE(deck.match(deck.index(0), DeckModel::FaceUpRole, true, -1).size(), 2);
        QCOMPARE(deck.game().pairsOf(0), 0);

        save("cards", modelCards);
        WAIT_UNTIL(deck.game().pairsOf(0) == 1);
        for (std::size_t place = 1; place < deck.game().cardCount(); ++place) {
            WAIT_UNTIL(!deck.wantedFlip());
            takePairOf(place);
        }
        WAIT_UNTIL(deck.game().isOver());
    }

    void theBenchDrawsMyCardAsMyMethodsTellOfIt() {
        MainWindow window("memory");
        auto& page = switchOn<MemoryPage>(
            window,
            save("bench", modelCards, {{"return forneymon.getName();", "return \"<i>Nobody\";"}}));
        clickTab(page, "Card bench");
        WAIT_UNTIL(shownText(page).contains(
            "✗ a.getName(). The rules: \"Alfie\". Your code: \"<i>Nobody\"."));
        QCOMPARE(page.bench().card(0)->getName(), "<i>Nobody");
        click(page, "My code");
        QCOMPARE(page.bench().card(0)->getName(), "Alfie");
    }

    void theGridShowsWhereMyCompareDiffers() {
        MainWindow window("baskets");
        auto& page = switchOn<BasketsPage>(
            window, save("scale", modelBaskets, {{"a.count > b.count", "a.count >= b.count"}}));
        WAIT_UNTIL(shownText(page).contains("Compare is wrong on 14 of 144 pairs"));
        QTest::keyClick(page.findChild<VerdictGrid*>(), Qt::Key_Down);
        QTest::keyClick(page.findChild<VerdictGrid*>(), Qt::Key_Return);
        WAIT_UNTIL(shownText(page).contains(
            "✗ Compare(1 oranges, 1 oranges). The rules: Equal. Your code: Better."));
        QCOMPARE(page.model().weighing().verdict, Verdict::Better);
    }

    void theVillageStopsAtTheWrongEncounter() {
        MainWindow window("halloween");
        auto& page = switchOn<TownPage>(
            window,
            save("town", modelBaskets, {{"Result.Worse || viewOfB", "Result.Worse && viewOfB"}}));
        TownModel& town = page.model();
        setTown(page, "Seed", "7");
        WAIT_UNTIL(town.run()->code() && !town.tasks()->isBusy());
        click(page, "Skip to the end");
        WAIT_UNTIL(shownText(page).contains("your code differs from the rules"));
        VERIFY_CONTAINS(shownText(page), "The rules: no swap. Your code: a swap.");
        const TownMoment wrong = town.simulation().moment();
        QCOMPARE(town.animation().act()->encounter(),
                 town.run()->codeReport().difference->encounter);

        // The past plays again as it was, and there is no way past the difference.
        const Holdings holdings = town.simulation().holdings();
        town.goTo(0);
        town.goTo(wrong.round + 5);
        town.step();
        town.tasks()->waitUntilDone();
        QCOMPARE(town.simulation().moment(), wrong);
        QCOMPARE(town.simulation().holdings(), holdings);
        click(page, "Run");
        VERIFY_CONTAINS(shownText(page), "your code differs from the rules");

        save("town", modelBaskets);
        WAIT_UNTIL(town.simulation().moment() == TownMoment{wrong.round + 1});
        QVERIFY(!town.run()->codeReport().difference);
        VERIFY_CONTAINS(page.command(), "--code");
        click(page, "My code");
        WAIT_UNTIL(!town.run()->code());
    }

    void twoCoinsShowAsOneInFour() {
        MainWindow window("halloween");
        auto& page = switchOn<TownPage>(
            window,
            save("coins", modelBaskets,
                 {{"|| COIN.nextBoolean()", "|| (COIN.nextBoolean() && COIN.nextBoolean())"}}));
        page.showCase({"Incomparable", "Incomparable"});
        WAIT_UNTIL(shownText(page).contains("of 2,000 times"));
        const CoinTally::Count coin =
            page.model().run()->codeReport().coins.counts[CoinTally::BothUndecided];
        VERIFY_NEAR(static_cast<double>(coin.swapped), 500, 120);
        VERIFY_CONTAINS(shownText(page), "✗ meetFriend, both friends undecided");
        QCOMPARE((CoinTally::Count{2000, 510}.text()),
                 "swapped 510 of 2,000 times, which is about 1 in 4");
    }

    void analyseLeadsWithWhatMattersMostAndKeepsAttempts() {
        const SettingsStore settings(m_folder.filePath("analyse.ini"));
        const auto savePlayer = [&](const QByteArray& move) {
            return save("player", ":/starters/java", {{"int take = 1;", move}});
        };
        {
            MainWindow window("analyse");
            enter(*window.currentPage(), "Piles", "2");
            auto& page = switchOn<AnalysePage>(
                window, savePlayer("int take = position.getOptions(0).size();"));
            WAIT_UNTIL(shownText(page).contains("Marking gives this player no points"));
            savePlayer("int take = piles.peek() > 0 ? top : 1;");
            WAIT_UNTIL(shownText(page).contains("It forfeits on 9 towers"));
            clickTab(page, "Steps");
            WAIT_UNTIL(shownText(page).contains(
                "getMove(1). The rules: takes 1. Your code: throws NoSuchElementException."));
            QCOMPARE(named<SourceView>(*page.findChild<TracePanel*>(), "Your source").markedLine(),
                     14);
            savePlayer("int take = top;");
            WAIT_UNTIL(page.model().attempts().size() == 2);
            WAIT_UNTIL(shownText(page).contains("On its hardest towers"));
            QCOMPARE(cell(*page.model().blunderKinds(), 0),
                     "A pile of 2 or more directly on another");
        }
        MainWindow window("analyse");
        present(window);
        click(*window.currentPage(), "My code");
        WAIT_UNTIL(shownText(window).contains("Your attempts:"));
    }
};

PLAYBENCH_TEST(MyCodeTest)

} // namespace playbench::test

#include "MyCodeTest.moc"
