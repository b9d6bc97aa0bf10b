#include "views/nim/gauntlet/GauntletPage.h"
#include "models/engine/nim/gauntlet/ExplanationText.h"
#include "tests/support/Driving.h"
#include "tests/support/Players.h"

#include <QSlider>

namespace playbench::test {

class GauntletPageTest : public QObject {
    Q_OBJECT

    using State = GauntletModel::State;

    std::unique_ptr<GauntletPage> m_page;
    QTemporaryDir m_folder;

    GauntletModel& gauntlet() const { return m_page->model(); }
    const ReplayModel& replay() const { return *gauntlet().replay(); }
    Arena& arena() const { return named<Arena>(*m_page, "Arena"); }
    GameWall& wall() const { return named<GameWall>(*m_page, "Wall of games"); }
    bool replays(std::uint64_t game) const {
        return replay().record() != nullptr && replay().record()->number == game;
    }
    const LinePlot::Content& chart() const {
        return named<LinePlot>(*m_page, "Win rate chart").content();
    }

    void startFlatOut() const {
        QTest::keyClick(&named<QSlider>(*m_page, "Speed"), Qt::Key_End);
        click(*m_page, "Start");
    }

    void runFlatOut() const {
        startFlatOut();
        WAIT_UNTIL(gauntlet().state() == State::Finished);
    }

    void setPlayers(const QString& left, const QString& right) const {
        enter(*m_page, "Left", left);
        enter(*m_page, "Right", right);
    }

private slots:
    void init() {
        m_page = std::make_unique<GauntletPage>();
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void theFirstMatchOpensWithABlunderAndKeepsItsRateToItself() {
        QCOMPARE(arena().content().players[1].name, "random");
        QVERIFY(named<TierScale>(*m_page, "Points").isVisible());
        click(*m_page, "Start");
        WAIT_UNTIL(arena().content().showsBlunder);
        QCOMPARE(arena().content().title, "Game 1");
        click(*m_page, "Pause");
        VERIFY_CONTAINS(arena().accessibleDescription(), "can force a win. Blunder! ");
        clickTab(*m_page, "Chart");
        QCOMPARE(chart().levels.size(), pointTiers.size());
        click(*m_page, "Resume");
        click(*m_page, "Stop");
        VERIFY_CONTAINS(shownText(*m_page), "Stopped at 0 of 10,000");
        runFlatOut();
        QCOMPARE(chart().levels.size(), pointTiers.size() + 2);
    }

    void steppingShowsEachMoveAndCountsAGameAtItsEnd() {
        setPlayers("leave-one", "noisy-10");
        enter(*m_page, "Seed", "7469");
        click(*m_page, "Next move");
        WAIT_UNTIL(replays(0));
        QCOMPARE(arena().content().leader, Side::Left);
        click(*m_page, "Next move");
        QCOMPARE(arena().content().leader, Side::Right);
        QCOMPARE(arena().content().caption.headline, "Blunder! leave-one took 3 and left 1");
        click(*m_page, "Previous move");
        QCOMPARE(arena().content().caption.headline, "leave-one starts");
        while (!replay().isAtEnd()) {
            QCOMPARE(arena().content().score, (std::array<std::uint64_t, 2>{0, 0}));
            click(*m_page, "Next move");
        }
        QCOMPARE(arena().content().score, (std::array<std::uint64_t, 2>{1, 0}));
        VERIFY_CONTAINS(arena().content().caption.detail, "noisy-10 gave it away at move");
        click(*m_page, "Next move");
        WAIT_UNTIL(replays(1));
        QCOMPARE(gauntlet().state(), State::Paused);
    }

    void theCardGivesTheCommandsResult() {
        setPlayers("noisy-25", "random");
        enter(*m_page, "Seed", "42");
        runFlatOut();
        const QJsonObject json =
            runLine("gauntlet --left noisy-25 --seed 42 --explain --json").json();
        const auto count = [&](const char* side, const char* key) {
            return countText(json[side][key].toInteger());
        };
        VERIFY_CONTAINS(shownText(*m_page),
                        "noisy-25 wins!\n" +
                            rateFigureText(json["left"]["wins"].toInteger(), 10'000));
        QVERIFY(!shownText(*m_page).contains("interval"));
        click(*m_page, "Details");
        VERIFY_CONTAINS(shownText(*m_page), intervalText(json["left"]["wins"].toInteger(), 10'000));
        VERIFY_CONTAINS(shownText(*m_page),
                        QString("noisy-25 had %1 losses: %2 given away, %3 lost from the deal.")
                            .arg(count("right", "wins"), count("left", "given_away"),
                                 count("left", "lost_from_the_deal")));
        VERIFY_CONTAINS(shownText(*m_page), "against random, and earns 15 points.");
        VERIFY_CONTAINS(shownText(*m_page), "the exact rate is 86.");
        VERIFY_CONTAINS(wall().accessibleDescription(),
                        count("left", "given_away") + " given away");
        QCOMPARE(named<QProgressBar>(*m_page, "Progress").value(), 1000);
        clickTab(*m_page, "Chart");
        QCOMPARE(chart().lines.front().low.back(), 100 * json["interval"][0].toDouble());
    }

    void theCardReplaysTheShortestLossAndOffersARematch() {
        setPlayers("take-all", "random");
        runFlatOut();
        click(*m_page, "Details");
        click(*m_page, "Shortest game given away");
        WAIT_UNTIL(replay().record() != nullptr);
        QCOMPARE(replay().record()->kindFor(Side::Left), GameKind::GivenAway);
        QCOMPARE(replay().record()->moveCount, 2U);
        QVERIFY(!arena().content().result);
        click(*m_page, "Stop");
        click(*m_page, "Rematch on harder positions");
        WAIT_UNTIL(gauntlet().state() == State::Finished);
        VERIFY_CONTAINS(m_page->command(), "--piles 30 --max-size 2");
        VERIFY_CONTAINS(shownText(*m_page), "and earns 5 points.");
    }

    void aTileReplaysItsGame() {
        enter(*m_page, "Games", "100");
        runFlatOut();
        QTest::mouseClick(&wall(), Qt::LeftButton, {}, wall().tileOf(37).center().toPoint());
        WAIT_UNTIL(replays(37));
        QCOMPARE(arena().content().title, "Replay of game 38");
        const std::vector<GameKind>& kinds = gauntlet().result().firstKinds;
        const auto nextOfItsKind = static_cast<std::uint64_t>(
            std::find(kinds.begin() + 38, kinds.end(), kinds[37]) - kinds.begin());
        QTest::keyClick(&wall(), Qt::Key_Right);
        QTest::keyClick(&wall(), Qt::Key_Return);
        WAIT_UNTIL(replays(nextOfItsKind));
        QTest::keyClick(&wall(), Qt::Key_End);
        VERIFY_CONTAINS(wall().accessibleDescription(),
                        ": " + kindText(std::ranges::max(kinds)) + '.');
    }

    void everyFigureOnTheScreenIsLeftsAndRoundedOneWay() {
        setPlayers("take-one", "random");
        for (const char* games : {"200", "2000", "400000"}) {
            enter(*m_page, "Games", games);
            runFlatOut();
            const QString figure = arena().content().result->figure;
            QVERIFY(figure.chopped(1).toDouble() < 50 &&
                    arena().content().result->title == "take-one loses");
            QCOMPARE(named<TierScale>(*m_page, "Points").accessibleDescription(),
                     figure + ", 0 points");
            VERIFY_CONTAINS(wall().accessibleDescription(),
                            countText(arena().content().score[0]) + " won");
            clickTab(*m_page, "Chart");
            VERIFY_CONTAINS(shownText(*m_page), "take-one wins " + figure + " (");
            clickTab(*m_page, "Arena");
        }
    }

    void rotisserieNimEarnsNoPointsAndPlaysPastItsSearchWithNoStar() {
        choose(*m_page, "Game", "Rotisserie Nim");
        enter(*m_page, "Games", "50");
        runFlatOut();
        QVERIFY(!named<TierScale>(*m_page, "Points").isVisible() &&
                !shownText(*m_page).contains("point"));
        QCOMPARE(
            runLine(m_page->command().section(' ', 1) + " --json").json().value("left")["wins"],
            static_cast<qint64>(arena().content().score[0]));
        enter(*m_page, "Piles", "30");
        VERIFY_CONTAINS(shownText(*m_page), "7 piles of 9");
        enter(*m_page, "Left", "leave-one");
        runFlatOut();
        gauntlet().replayGame(3);
        WAIT_UNTIL(replays(3));
        for (; !replay().isAtEnd(); click(*m_page, "Next move")) {
            QVERIFY(!arena().content().leader && !arena().content().showsBlunder &&
                    !arena().grab().isNull());
        }
        QVERIFY(!(shownText(*m_page) + wall().accessibleDescription()).contains("from the deal"));
        QCOMPARE(runLine(m_page->command().section(' ', 1)).status, 0);
    }

    void theTableFiltersAndReachesAnyGame() {
        runFlatOut();
        clickTab(*m_page, "Games");
        choose(*m_page, "Which games", "Given away");
        auto& table = named<QTableView>(*m_page, "Games played");
        WAIT_UNTIL(table.model()->rowCount() == 200);
        QCOMPARE(cell(*table.model(), 3, GameTableModel::Reason), "noisy-38 gave it away");
        clickRow(table, 3);
        WAIT_UNTIL(replays(gauntlet().games()->numberAt(3)));
        QVERIFY(arena().isVisible());

        clickTab(*m_page, "Games");
        enter(*m_page, "Go to game", "0");
        VERIFY_CONTAINS(shownText(*m_page), "from 1 to 10,000");
        enter(*m_page, "Go to game", "9876");
        WAIT_UNTIL(replays(9875));
    }

    void aForfeitIsShownWithItsReason() {
        m_page->open(
            identifyFile(writeFile(m_folder.filePath("wild.py"), pythonPlayer("top = 99"))));
        enter(*m_page, "Games", "20");
        runFlatOut();
        click(*m_page, "Details");
        VERIFY_CONTAINS(shownText(*m_page), "forfeited");
        VERIFY_CONTAINS(gauntlet().problems(), "Game 1: illegal move");
        QTest::mouseClick(&wall(), Qt::LeftButton, {}, wall().tileOf(0).center().toPoint());
        WAIT_UNTIL(replays(0));
        click(*m_page, "Next move");
        QCOMPARE(arena().content().caption.headline, "wild.py forfeits: illegal move");
        VERIFY_CONTAINS(arena().content().caption.detail, "99");
        QCOMPARE(arena().content().players[1].name, "random");
    }

    void sixPlayersRaceOnTheSameTowers() {
        for (int rival = 0; rival < 5; ++rival) {
            click(*m_page, "Add a player to race");
        }
        QVERIFY(!named<QAbstractButton>(*m_page, "Add a player to race").isVisible());
        runFlatOut();
        VERIFY_CONTAINS(shownText(*m_page), "perfect wins the race with 99.");
        QCOMPARE(chart().lines.size(), 6U);
        QCOMPARE(chart().levels.size(), pointTiers.size());
        const QStringList commands = m_page->command().split(" && ");
        for (std::size_t lane = 0; lane < 6; ++lane) {
            const QString line = commands.at(static_cast<qsizetype>(lane)).section(' ', 1);
            QCOMPARE(gauntlet().lanes()[lane].result.tally.winRate(),
                     runLine(line + " --json").json()["win_rate"].toDouble());
        }
        click(*m_page, "take-one");
        VERIFY_CONTAINS(shownText(*m_page), "take-one loses\n3");
        click(*m_page, "Take Racer 2 out of the race");
        QCOMPARE(gauntlet().lanes().size(), 5U);
        QCOMPARE(gauntlet().racer(1).name, "take-all");
    }

    void aNameCanBeChangedOrHidden() {
        m_page->open(
            identifyFile(writeFile(m_folder.filePath("rude.py"), pythonPlayer("top = 99"))));
        enter(*m_page, "Games", "20");
        click(*m_page, "Rename or hide…");
        auto& table = named<QTableView>(*m_page, "Names");
        clickRow(table, 1, PlayerNames::ShownAs);
        enter(table, "", "<b>Dice</b>");
        QTRY_COMPARE(arena().content().players[1].name, "<b>Dice</b>");
        table.setCurrentIndex(table.model()->index(0, PlayerNames::Hidden));
        QTest::keyClick(&table, Qt::Key_Space);
        table.window()->close();
        runFlatOut();
        click(*m_page, "Details");
        VERIFY_CONTAINS(shownText(*m_page), "Player 1 had 20 losses");
        QVERIFY(!(gauntlet().problems() + m_page->settingsText() + wall().accessibleDescription() +
                  arena().accessibleDescription())
                     .contains("rude"));
    }

    void hugeTowersAreDrawnAndReplayed_data() {
        QTest::addColumn<QString>("piles");
        QTest::addColumn<QString>("size");
        QTest::newRow("tall") << "1000" << "3";
        QTest::newRow("wide") << "3" << "1000000";
        QTest::newRow("often empty") << "1" << "1";
    }

    void hugeTowersAreDrawnAndReplayed() {
        QFETCH(const QString, piles);
        QFETCH(const QString, size);
        enter(*m_page, "Piles", piles);
        enter(*m_page, "Largest pile", size);
        enter(*m_page, "Games", "6");
        runFlatOut();
        for (std::uint64_t game = 0; game < 6; ++game) {
            gauntlet().replayGame(game);
            WAIT_UNTIL(replays(game));
            for (const std::size_t position :
                 {std::size_t{1}, replay().length() / 2, replay().length()}) {
                gauntlet().replay()->seek(position);
                QVERIFY(!arena().grab().isNull());
            }
            QCOMPARE(arena().content().winner, replay().record()->winner);
        }
    }

    void badSettingsGetNotesAndStartNothing() {
        typeIn(*m_page, "Games", "0");
        typeIn(*m_page, "Right", "<b>randon</b>");
        click(*m_page, "Start");
        VERIFY_CONTAINS(shownText(*m_page), "The number of games must be");
        VERIFY_CONTAINS(shownText(*m_page), "'<b>randon</b>'");
        click(*m_page, "Next move");
        QCOMPARE(gauntlet().state(), State::Ready);
        QVERIFY(named<QLineEdit>(*m_page, "Games").isVisible());
    }

    void aPlayerThatCannotStartIsNotBlamedOnTheUser() {
        m_page->open(identifyFile(writeFile(m_folder.filePath("player.py"), "def broken(:\n")));
        click(*m_page, "Start");
        WAIT_UNTIL(gauntlet().state() == State::Failed);
        const auto& problems = named<ReportView>(*m_page, "Problems");
        QVERIFY(problems.isVisible());
        VERIFY_CONTAINS(problems.toPlainText(), "SyntaxError");
        clickTab(*m_page, "Arena");
        QCOMPARE(arena().content().caption.headline, "No game could be played");
    }

    void anEndlessGauntletTakesInputAndEndsWithThePage() {
        enter(*m_page, "Games", "1,000,000,000,000");
        startFlatOut();
        WAIT_UNTIL(gauntlet().result().tally.games() > 100'000);
        click(*m_page, "Pause");
        click(*m_page, "Resume");
        QCOMPARE(gauntlet().state(), State::Running);
    }
};

PLAYBENCH_TEST(GauntletPageTest)

} // namespace playbench::test

#include "GauntletPageTest.moc"
