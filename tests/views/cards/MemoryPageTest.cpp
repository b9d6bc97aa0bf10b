#include "views/cards/MemoryPage.h"
#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Cards.h"
#include "tests/support/ScoreMenu.h"

#include <QAccessible>
#include <QApplication>
#include <QSemaphore>

namespace playbench::test {

class MemoryPageTest : public QObject {
    Q_OBJECT

    std::chrono::milliseconds m_now{0};
    std::unique_ptr<TemporaryStore> m_kept;
    std::unique_ptr<MemoryPage> m_page;

    BoardView& board() const { return named<BoardView>(*m_page, "Board"); }
    const MemoryGame& game() const { return m_page->model().game(); }
    QAbstractItemModel& bestGames() const {
        return *named<QTableView>(*m_page, "Best games").model();
    }

    void restart() {
        m_page.reset();
        m_page = std::make_unique<MemoryPage>([this] { return m_now; }, m_kept->store);
        present(*m_page);
        finishStoring(*m_page);
    }

    void pass(int milliseconds) {
        m_now += std::chrono::milliseconds(milliseconds);
        m_page->model().advance();
    }

    void takePair() const {
        const int first = firstLeft(game());
        clickRow(board(), first);
        clickRow(board(), partnerOf(game(), first));
    }

    void miss() const {
        const int first = firstLeft(game());
        clickRow(board(), first);
        clickRow(board(), strangerTo(game(), first));
    }

    void finish() const {
        for (int pair = 0; pair < 26 && !game().isOver(); ++pair) {
            takePair();
        }
    }

    void doubleClickRow(int row) const {
        const QPoint centre = board().visualRect(m_page->model().index(row)).center();
        QTest::mouseDClick(m_page->windowHandle(), Qt::LeftButton, {},
                           board().viewport()->mapTo(m_page.get(), centre));
    }

    /// Walks there with the arrow keys, and returns what a screen reader then says of the card.
    QString flipByKeys(int row) const {
        for (int steps = 0; steps < 52 && board().currentIndex().row() != row; ++steps) {
            const QRect here = board().visualRect(board().currentIndex());
            const QPoint way =
                board().visualRect(m_page->model().index(row)).center() - here.center();
            QTest::keyClick(&board(), way.y() < 0   ? Qt::Key_Up
                                      : way.x() < 0 ? Qt::Key_Left
                                      : way.y() > 0 ? Qt::Key_Down
                                                    : Qt::Key_Right);
        }
        QTest::keyClick(&board(), row % 2 == 0 ? Qt::Key_Space : Qt::Key_Return);
        return spoken(row, QAccessible::Name);
    }

    QString spoken(int row, QAccessible::Text text) const {
        return QAccessible::queryAccessibleInterface(&board())->child(row)->text(text);
    }

    static QString allSpoken(const QAccessibleInterface& part) {
        QString words;
        for (const auto text :
             {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help}) {
            words += part.text(text) + '|';
        }
        for (int child = 0; child < part.childCount(); ++child) {
            words += '\n' + allSpoken(*part.child(child));
        }
        return words;
    }

private slots:
    void init() {
        m_kept = std::make_unique<TemporaryStore>();
        restart();
    }

    void cleanup() { m_page.reset(); }

    void aWholeGameByMouseIsSetAgainstPar() {
        QCOMPARE(game().pairCount(), 6U);
        for (int turn = 0; turn < 3; ++turn) {
            miss();
            VERIFY_CONTAINS(shownText(*m_page), "No match: ");
            pass(1500);
        }
        finish();
        WAIT_UNTIL(m_page->findChild<ResultCard*>()->isVisible());
        VERIFY_CONTAINS(shownText(*m_page),
                        "You took 9 turns. Par, the average for a perfect memory, is 9.2. "
                        "You spent 2 turns on cards already seen.");
        VERIFY_CONTAINS(shownText(*m_page), "Your best game with 6 pairs!");
        restart();
        QVERIFY(game().flips().empty());
        QCOMPARE(cell(bestGames(), 0, 1), "9");
    }

    void aWholeGameByKeyboardAndByWhatAScreenReaderSays() {
        std::map<QString, std::vector<int>> heard;
        for (int row = 0; row < 12; ++row) {
            QCOMPARE(spoken(row, QAccessible::Name), QString("Card %1, face-down").arg(row + 1));
            heard[flipByKeys(row).section(": ", 1)].push_back(row);
            pass(1500);
        }
        QCOMPARE(heard.size(), 6U);
        for (const auto& [creature, rows] : heard) {
            flipByKeys(rows.at(0));
            VERIFY_CONTAINS(flipByKeys(rows.at(1)), "taken: " + creature);
        }
        VERIFY_CONTAINS(spoken(board().currentIndex().row(), QAccessible::Description),
                        "All pairs found!");
    }

    void theAccessibleTreeIsTheSameForEveryDeal() {
        const auto heardFor = [this](const QString& seed) {
            enter(*m_page, "Seed", seed);
            return allSpoken(*QAccessible::queryAccessibleInterface(m_page.get()))
                .replace(seed, "the seed");
        };
        const QString first = heardFor("777001");
        VERIFY_CONTAINS(first, "Card 12, face-down");
        QCOMPARE(heardFor("777002"), first);

        miss();
        const QString species = qString(game().card(0).getType());
        VERIFY_CONTAINS(spoken(0, QAccessible::Name), species);
        pass(1500);
        QVERIFY(!allSpoken(*QAccessible::queryAccessibleInterface(&board())).contains(species));
    }

    void theResultOffersAnotherGameAndALargerOne() {
        finish();
        WAIT_UNTIL(m_page->findChild<ResultCard*>()->isVisible());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(game().flips().empty() && game().pairCount() == 6 && board().hasFocus());
        finish();
        WAIT_UNTIL(m_page->findChild<ResultCard*>()->isVisible());
        click(*m_page, "Try 8 pairs");
        QCOMPARE(game().pairCount(), 8U);
    }

    void tabLeadsFromTheBoardRoundToTheBench() {
        MainWindow window("memory");
        present(window);
        const auto& tabs = named<QTabBar>(window, "Game or bench");
        for (int presses = 0; presses < 30 && !tabs.hasFocus(); ++presses) {
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        }
        QVERIFY(tabs.hasFocus());
    }

    void itRemembersThePlayersAndThePairs() {
        const SettingsStore settings(m_kept->folder.filePath("settings.ini"));
        choose(*m_page, "Players", "Sharp computer");
        enter(*m_page, "Pairs", "9");
        restart();
        QCOMPARE(game().pairCount(), 9U);
        QCOMPARE(game().players(), 2);
    }

    void twoPeopleCanDraw() {
        choose(*m_page, "Players", "Two people");
        for (int pair = 0; pair < 3; ++pair) {
            takePair();
        }
        miss();
        pass(1500);
        VERIFY_CONTAINS(shownText(*m_page), "Player 2's turn");
        finish();
        VERIFY_CONTAINS(shownText(*m_page), "A draw");
    }

    void aWholeGameAgainstEachComputer() {
        for (const char* level : {"Forgetful computer", "Sharp computer", "Perfect computer"}) {
            enter(*m_page, "Seed", "4");
            choose(*m_page, "Players", level);
            for (int step = 0; step < 1000 && !game().isOver(); ++step) {
                if (game().mover() == 0 && game().showing().empty()) {
                    strangerTo(game(), firstLeft(game())) >= 0 ? miss() : takePair();
                }
                pass(1500);
            }
            VERIFY_CONTAINS(shownText(*m_page), "Computer wins!");
        }
    }

    void theComputerWaitsWhileTheBoardIsHidden() {
        choose(*m_page, "Players", "Perfect computer");
        miss();
        m_page->hide();
        pass(60'000);
        m_page->show();
        pass(1499);
        QVERIFY(game().showsMismatch());
    }

    void aThirdClickIsTheNextFirstCard() {
        miss();
        const int third = partnerOf(game(), 0);
        clickRow(board(), third);
        QCOMPARE(game().showing(), std::vector{static_cast<std::size_t>(third)});
        QCOMPARE(game().turns(), 1);
    }

    void strayClicksDoNoHarm() {
        takePair();
        const int first = firstLeft(game());
        doubleClickRow(first);
        QCOMPARE(game().showing().size(), 1U);
        doubleClickRow(strangerTo(game(), first));
        clickRow(board(), 0);
        QTest::mouseClick(
            board().viewport(), Qt::RightButton, {},
            board().visualRect(m_page->model().index(partnerOf(game(), first))).center());
        QVERIFY(game().showsMismatch());
        QCOMPARE(game().flips().size(), 4U);
    }

    void aSeedGivesItsDealAndABadSettingKeepsTheGame() {
        enter(*m_page, "Seed", "12");
        QVERIFY(game().card(0) == dealDeck(6, 12).at(0) && game().card(7) == dealDeck(6, 12).at(7));
        takePair();
        enter(*m_page, "Pairs", "6");
        enter(*m_page, "Pairs", "27");
        click(*m_page, "New game");
        VERIFY_CONTAINS(shownText(*m_page), "from 2 to 26");
        QCOMPARE(game().pairsOf(0), 1);
    }

    void anUnfinishedGameIsThereAfterARestart() {
        choose(*m_page, "Players", "Two people");
        enter(*m_page, "Pairs", "9");
        takePair();
        clickRow(board(), firstLeft(game()));
        const UnfinishedGame before = m_page->model().saved();
        restart();
        QVERIFY(m_page->model().saved() == before);
        QCOMPARE(game().showing().size(), 1U);
        QCOMPARE(named<QLineEdit>(*m_page, "Pairs").text(), "9");
        QCOMPARE(named<QComboBox>(*m_page, "Players").currentText(), "Two people");
        click(*m_page, "New game");
        restart();
        QVERIFY(game().flips().empty());
    }

    /// Were the save on this thread, the lock could not go until the save had given up.
    void aFlipDoesNotWaitForItsSave() {
        {
            const StoreConnection otherWindow(m_kept->path, gameSchema(),
                                              StoreConnection::Access::Write);
            clickRow(board(), 0);
        }
        restart();
        QCOMPARE(game().flips().size(), 1U);
    }

    void aResultDoesNotWaitForItsScoreToBeStored() {
        {
            const StoreConnection otherWindow(m_kept->path, gameSchema(),
                                              StoreConnection::Access::Write);
            finish();
            QCOMPARE(bestGames().rowCount(), 1);
        }
        finishStoring(*m_page);
        QCOMPARE(GameStore(m_kept->path).scores<MemoryScore>().size(), 1U);
        QVERIFY(!shownText(*m_page).contains("locked"));
    }

    void aGameThatHasBegunIsNotReplacedByASavedOne() {
        takePair();
        m_page.reset();
        DeckModel deck;
        GameSaver saver(&deck, m_kept->store);
        deck.deal({.pairs = 3});
        QSemaphore slowDisk;
        saver.best()->tasks().run([&](const JobControl&) {
            slowDisk.acquire();
            return [] {};
        });
        saver.resume();
        deck.flip(0);
        slowDisk.release();
        saver.best()->tasks().waitUntilDone();
        QCOMPARE(deck.game().pairCount(), 3U);
        restart();
        QCOMPARE(game().pairsOf(0), 1); // The saved game is still there for the next window.
    }

    void itPlaysOnWithAReadOnlyStoreAndSaysSoOnce() {
        setStoreReadOnly(m_kept->path, true);
        takePair();
        WAIT_UNTIL(shownText(*m_page).contains("it is read-only"));
        click(*m_page, "Dismiss the notice");
        finish();
        finishStoring(*m_page);
        QVERIFY(!shownText(*m_page).contains("read-only"));
        QCOMPARE(bestGames().rowCount(), 1);
    }

    void scoresAreExportedAndCleared() {
        enter(*m_page, "Seed", "12");
        finish();
        VERIFY_CONTAINS(exportScores(*m_page, m_kept->folder.filePath("out.csv")),
                        "Z,6,6,9.16,0,12\r\n");
        answerClearScores(*m_page, "Keep them");
        QCOMPARE(bestGames().rowCount(), 1);
        answerClearScores(*m_page, "Clear them");
        QCOMPARE(bestGames().rowCount(), 0);
    }

    void everyBoardFillsTheWindow() {
        for (const QSize size : {QSize(872, 676), QSize(1760, 1050), QSize(872, 1200)}) {
            m_page->resize(size);
            for (int pairs = 2; pairs <= 26; ++pairs) {
                enter(*m_page, "Pairs", QString::number(pairs));
                const QRect last = board().visualRect(m_page->model().index(2 * pairs - 1));
                QVERIFY(board().viewport()->rect().contains(last));
                QVERIFY(board().viewport()->width() > 0.9 * board().width() ||
                        board().viewport()->height() > 0.9 * board().height());
            }
        }
    }

    void theBenchAnswersLive() {
        QTest::keyClick(&named<QTabBar>(*m_page, "Game or bench"), Qt::Key_Right);
        const auto says = [this](const QString& reading) {
            const QAbstractItemModel& calls = *named<QListView>(*m_page, "Calls").model();
            return !calls
                        .match(calls.index(0, 0), Qt::AccessibleTextRole,
                               QString(reading).replace(" is ", ", "), 1, Qt::MatchExactly)
                        .isEmpty();
        };
        QVERIFY(says("a.equals(b) is false") && says("a.match(b) is 0"));
        typeIn(*m_page, "Name of a", "<b>Zoë");
        typeIn(*m_page, "Name of b", "<b>Zoë");
        QVERIFY(says("a.equals(b) is true") && says("a.match(b) is 1"));
        click(*m_page, "Card a");
        QVERIFY(says("a.toString() is \"?: ?\"") && says("a.equals(b) is true") &&
                says("a.match(b) is 2"));
        click(*m_page, "Flip a");
        choose(*m_page, "Species of b", "Leafymon");
        QVERIFY(says("b.toString() is \"Leafymon: <b>Zoë\"") && says("a.match(b) is 0"));
        click(*m_page, "Flip b");
        VERIFY_CONTAINS(shownText(*m_page), "b.flip() gives true");
        choose(*m_page, "Species of a", "None: the default card");
        QVERIFY(says("a.getName() is \"MissingNu\"") && says("a.hashCode() is -1047139923"));
        choose(*m_page, "Species of a", "null");
        VERIFY_CONTAINS(shownText(*m_page), "(null, false) throws IllegalArgumentException");
    }
};

PLAYBENCH_TEST(MemoryPageTest)

} // namespace playbench::test

#include "MemoryPageTest.moc"
