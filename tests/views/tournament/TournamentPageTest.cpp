#include "views/tournament/TournamentPage.h"
#include "app/window/MainWindow.h"
#include "app/window/SettingsMigration.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Classwork.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"
#include "tests/support/Program.h"
#include "tests/support/System.h"
#include "views/grading/GradePage.h"

#include <QHeaderView>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QWindow>

namespace playbench::test {

class TournamentPageTest : public QObject {
    Q_OBJECT

    using Part = TournamentStep::Part;

    std::unique_ptr<MainWindow> m_window;
    QTemporaryDir m_folder;

    TournamentPage& page() const { return *static_cast<TournamentPage*>(m_window->currentPage()); }
    TournamentEveningModel& evening() const { return page().evening(); }
    QString shown() const { return shownText(page()); }
    QTableView& results() const { return named<QTableView>(page(), "Standings and cross table"); }
    void press(Qt::Key key) const { QTest::keyClick(m_window->windowHandle(), key); }

    void awaitReady() const {
        WAIT_UNTIL(page().model().state() != TournamentModel::State::Playing);
        QCOMPARE(page().model().status(), QString());
    }

    void start() const {
        click(page(), "Start");
        awaitReady();
    }

    void skipToPodium() const {
        evening().skip();
        evening().skip();
    }

private slots:
    void init() {
        m_window = std::make_unique<MainWindow>("tournament");
        present(*m_window);
        enter(page(), "Seed", "7");
        enter(page(), "Largest pile", "4");
        enter(page(), "Games for each pair", "200");
        awaitReady();
    }
    void cleanup() { m_window.reset(); }

    void aClickerGoesFromTheEntrantsToThePodiumWithNoSpoiler() {
        VERIFY_CONTAINS(shown(), "Tower Nim: 8 entrants");
        press(Qt::Key_F11);
        QTRY_VERIFY(m_window->isPresenting());
        std::set<std::size_t> leaders;
        for (std::uint64_t step = 1; step <= 11; ++step) { // seven rounds, and four matches
            press(Qt::Key_PageDown);
            WAIT_UNTIL(evening().replay()->isPlaying());
            QCOMPARE(evening().table().front().games, 200 * std::min<std::uint64_t>(step - 1, 7));
            QVERIFY(!shown().contains(" beats ") &&
                    evening().score() != evening().featured()->wins);
            press(Qt::Key_PageDown);
            QCOMPARE(evening().table().front().games, 200 * std::min<std::uint64_t>(step, 7));
            QVERIFY(evening().position() == step &&
                    evening().score() == evening().featured()->wins);
            leaders.insert(evening().table().front().player);
        }
        QVERIFY(leaders.size() > 1);
        press(Qt::Key_PageDown);
        VERIFY_CONTAINS(shown(), "perfect is the champion");
        VERIFY_CONTAINS(shown(), "Fewest blunders: perfect");
        press(Qt::Key_PageUp);
        VERIFY_CONTAINS(shown(), "perfect beats noisy-10");
    }

    void itRunsByItselfAndCanBePausedAndStepped() {
        evening().setLength(std::chrono::seconds(60));
        evening().next();
        WAIT_UNTIL(evening().replay()->isPlaying());
        click(page(), "Resume");
        click(page(), "Pause");
        QVERIFY(!evening().replay()->isPlaying());
        const std::size_t move = evening().replay()->position();
        click(page(), "Next");
        QCOMPARE(evening().replay()->position(), move + 1);
        click(page(), "Stop");
        evening().setLength(std::chrono::milliseconds(500));
        click(page(), "Start");
        WAIT_UNTIL(evening().step().part == Part::Podium);
        QVERIFY(!evening().isRunning());
    }

    void theArenaShowsTheRoundsClosestMatch() {
        evening().next();
        const auto& wins = page().model().league().wins;
        const auto gap = [&](Pairing pair) {
            return std::abs(static_cast<qint64>(wins[pair[0]][pair[1]]) - 100);
        };
        QCOMPARE(gap(evening().featured()->entries),
                 gap(std::ranges::min(evening().rounds().front(), {}, gap)));
    }

    void theFinalTableAndThePodiumAreTheCommands() {
        choose(page(), "Game", "Rotisserie Nim");
        choose(page(), "Playoff", "The top eight");
        awaitReady();
        skipToPodium();
        const QJsonObject json = runInShell(page().command() + " --json").json();
        QCOMPARE(json["game"], "rotisserie");
        for (int row = 0; const auto& standing : evening().table()) {
            QCOMPARE(json["standings"][row]["name"],
                     page().model().character(standing.player).name);
            QCOMPARE(json["standings"][row++]["wins"], static_cast<qint64>(standing.wins));
        }
        QCOMPARE(json["playoff"]["matches"].toArray().size(), 8);
        VERIFY_CONTAINS(shown(), "3 " + json["playoff"]["podium"][2]["names"][0].toString());
    }

    void aCellOpensTheGamesThatWereCounted() {
        evening().skip();
        clickTab(page(), "Results");
        const QString counted = results()
                                    .model()
                                    ->index(3, CrossTableModel::FirstOpponent)
                                    .data(Qt::AccessibleTextRole)
                                    .toString();
        clickRow(results(), 3, CrossTableModel::FirstOpponent);
        WAIT_UNTIL(shown().contains("Replay of game"));
        const GauntletModel& pairing = page().pairing();
        QCOMPARE(counted, QString("%1 beat %2 in %3 of 200 games")
                              .arg(pairing.sideNames()[0], pairing.sideNames()[1])
                              .arg(pairing.result().tally.wins(Side::Left)));
        QVERIFY(page().pairing().replay()->isPlaying());
    }

    void theClassFromGradePlaysUnderItsPlayersNamesAlone() {
        auto* grade = static_cast<GradePage*>(m_window->showPage("class"));
        WAIT_UNTIL(!grade->model().submissions().empty());
        click(*grade, "Hold a tournament");
        const QAbstractItemModelTester tester(results().model());
        page().form().addPlayers({"perfect"});
        QVERIFY(page().model().state() == TournamentModel::State::Empty);
        start();
        VERIFY_CONTAINS(shown(), "9 entrants");
        QString everything;
        for (click(page(), "Pause"); evening().step().part != Part::Podium; evening().next()) {
            everything += shown();
        }
        // They tie although one of the class uses randomness.
        VERIFY_CONTAINS(shown(), "Look Before You Leap and perfect share the title");
        clickTab(page(), "Results");
        QCOMPARE(cell(*results().model(), 1, CrossTableModel::Rank), "1=");
        QCOMPARE(results().model()->headerData(CrossTableModel::FirstOpponent, Qt::Horizontal),
                 "LB");
        QVERIFY(results().horizontalHeader()->length() <= results().viewport()->width());
        page().saveWebPage(m_folder.filePath("class.html"));
        everything += shown() + QString(readFile(m_folder.filePath("class.html")))
                                    .remove(QRegularExpression("base64,.*"));
        for (const Submission& team : grade->model().submissions()) {
            QVERIFY2(!everything.contains(team.team), qPrintable(team.team));
        }
    }

    void thoseWhoCannotPlayAreShownApartAndHiddenNamesShowNowhere() {
        const QString secret = m_folder.filePath("secret");
        openIn(*m_window, writeFile(secret + "-typo.py", "def ("));
        page().form().addPlayers(
            {writeFile(secret + "-quits.py", "print('secret', file=__import__('sys').stderr)"),
             writeFile(secret + "-zero.py", pythonPlayer("top = 0")),
             writeFile(secret + "-slips.py", pythonPlayer("if top == 3: top = '! secret'")),
             "random", "take-one"});
        start();
        VERIFY_CONTAINS(shown(), "secret-typo.py does not compile, secret-quits.py crashes or does "
                                 "not answer, secret-zero.py makes no legal move");
        QCOMPARE(evening().table().size(), 3U);

        page().model().names()->setAllHidden(true);
        QString everything;
        for (click(page(), "Stop"); evening().step().part != Part::Podium; evening().next()) {
            WAIT_UNTIL(!evening().featured() || evening().replay()->record() != nullptr);
            everything += shown();
        }
        page().openPairing({3, 4});
        WAIT_UNTIL(shown().contains("Replay of game"));
        page().pairing().replay()->seek(1000);
        everything += shown();
        clickTab(page(), "Results");
        page().saveWebPage(m_folder.filePath("hidden.html"));
        everything += shown() + cell(*results().model(), 0, CrossTableModel::Name) +
                      QString(readFile(m_folder.filePath("hidden.html")))
                          .remove(QRegularExpression("base64,.*"));
        VERIFY_CONTAINS(everything, "Player 1 does not compile");
        QVERIFY(!everything.contains("secret") && !everything.contains("take-one"));
    }

    void aHiddenPlayerNeverTakesAnothersName() {
        PlayerNames names;
        names.setPlayers({{"a", "Ada", {}}, {"b", "Player 1", {}}, {"c", "Player 4", {}}});
        names.setData(names.index(0, PlayerNames::Hidden), Qt::Checked, Qt::CheckStateRole);
        QCOMPARE(names.shown(0).name, "Player 7");
        QCOMPARE(names.shown(1).name, "Player 1");
    }

    void oneEntrantAnOddNumberAndTwoHundredAllReachThePodium() {
        for (const int entrants : {1, 5, 200}) {
            QStringList players;
            for (int entrant = 0; entrant < entrants; ++entrant) {
                players << QString("noisy-%1").arg(entrant % 100);
            }
            trigger(page(), "Only the &sample field");
            enter(page(), "Games for each pair", "10");
            page().form().addPlayers(players);
            awaitReady();
            for (; evening().step().part != Part::Podium; evening().next()) {
                QVERIFY(!page().grab().isNull());
            }
            QCOMPARE(std::ssize(evening().table()), entrants);
            QCOMPARE(evening().table().back().games, 10U * (entrants - 1));
            QVERIFY(shown().contains("is the champion") || shown().contains("share the title"));
            click(page(), "Stop");
        }
    }

    void aDropKeepsItsPlayersAndCountsTheOtherFiles() {
        dropAllOn(page(), {writeFile(m_folder.filePath("ann.py"), ""),
                           writeFile(m_folder.filePath("notes.pdf"), "%PDF")});
        WAIT_UNTIL(shown().contains("Left out 1 file with no player."));
        VERIFY_CONTAINS(page().command(), "ann.py");
        QVERIFY(!page().command().contains("notes.pdf"));
    }

    void anUnreadableFolderDoesNotCostTheRestOfADrop() {
        const QString locked = m_folder.filePath("locked");
        QVERIFY(QDir().mkdir(locked, QFile::WriteOwner));
        if (QDir(locked).isReadable()) {
            QSKIP("This user can read every folder.");
        }
        dropAllOn(page(), {locked, writeFile(m_folder.filePath("bo.py"), "")});
        WAIT_UNTIL(shown().contains("cannot be read"));
        VERIFY_CONTAINS(page().command(), "bo.py");
    }

    void theResultSavesAsAPictureAndAsOneWebPage() {
        QVERIFY(!named<QPushButton>(page(), "Save the result").isEnabled());
        page().model().names()->rename("perfect", "<b>Zoë & %1</b>");
        skipToPodium();
        answerWith(m_folder.filePath("night.png"));
        trigger(page(), "As a &picture");
        QVERIFY(QImage(m_folder.filePath("night.png")).width() > 1800);
        answerWith(m_folder.filePath("night"));
        trigger(page(), "As a &web page");
        const QString html = readFile(m_folder.filePath("night.html"));
        VERIFY_CONTAINS(html, "<h1>&lt;b&gt;Zoë &amp; %1&lt;/b&gt; is the champion</h1>");
        VERIFY_CONTAINS(html, "src=\"data:image/png;base64,iVBOR");
        QVERIFY(!html.contains("<b>") && !html.contains("href"));
    }

    void theSettingsOfGradesTournamentTabOpenHere() {
        m_window.reset();
        const SettingsStore settings(
            writeFile(m_folder.filePath("old.conf"),
                      readFile(PLAYBENCH_SOURCE "/tests/kept/settings-tournament.conf")));
        migrateSettings();
        m_window = std::make_unique<MainWindow>(MainWindow::rememberedPage());
        VERIFY_CONTAINS(m_window->currentPage()->command(),
                        "tournament perfect take-all --piles 4 --max-size 3 --games 50 --seed 9");
    }
};

PLAYBENCH_TEST(TournamentPageTest)

} // namespace playbench::test

#include "TournamentPageTest.moc"
