#include "models/nim/gauntlet/GauntletModel.h"
#include "rules/nim/Referee.h"
#include "tests/support/Program.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace playbench::test {

class GauntletModelTest : public QObject {
    Q_OBJECT

    using State = GauntletModel::State;
    static constexpr int flatOut = GauntletPace::flatOut;

    std::unique_ptr<GauntletModel> m_model;

    std::uint64_t played() const { return m_model->result().tally.games(); }

    static auto referee() {
        return Referee(RandomPlayer{}, RandomPlayer{}, PositionFactory(2, 3), 9);
    }
    void start(std::uint64_t games) { m_model->start({{"random", "random"}, 2, 3, games, 9}); }

private slots:
    void init() {
        m_model = std::make_unique<GauntletModel>();
        new QAbstractItemModelTester(m_model->games(), m_model->games());
        new QAbstractItemModelTester(m_model->replay()->tower(), m_model->replay()->tower());
    }

    void aWatchedGameCountsOnlyOnceItHasBeenShown() {
        std::vector<std::uint64_t> countedDuringMoves;
        connect(m_model->replay()->tower(), &TowerModel::moved, this,
                [&] { countedDuringMoves.push_back(played()); });
        m_model->setSpeed(1);
        start(3);
        QTRY_COMPARE_WITH_TIMEOUT(m_model->state(), State::Finished, 30'000);
        std::vector<std::uint64_t> expected;
        for (std::uint64_t game = 0; game < 3; ++game) {
            expected.insert(expected.end(), referee().record(game, [] { return true; })->moveCount,
                            game);
        }
        QCOMPARE(countedDuringMoves, expected);
        QCOMPARE(played(), 3U);
    }

    void speedAndPausesDoNotChangeTheResult() {
        start(400'000);
        for (const int speed : {1, 4, GauntletPace::automatic, 0, 5, 1, 3, flatOut}) {
            m_model->setSpeed(speed);
            QTest::qWait(40);
            m_model->pause();
            m_model->resume();
        }
        QTRY_COMPARE_WITH_TIMEOUT(m_model->state(), State::Finished, 30'000);
        QVERIFY(m_model->result().tally == referee().gauntlet(400'000));
    }

    void nothingThatASpectatorDoesChangesAResult() {
        for (Seed seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            const GauntletSettings settings{.players = {"noisy-40", "random"},
                                            .piles = 1 + seed % 3,
                                            .maxSize = 3,
                                            .games = seed % 2 == 0 ? 4U : 30'000U,
                                            .seed = seed,
                                            .explain = true};
            const QStringList rivals(seed % 3, "take-all");
            m_model->start(settings, rivals);
            for (int act = 0; act < 120 && m_model->isUnderWay(); ++act) {
                const std::array<std::function<void()>, 8> acts{
                    [&] { m_model->setSpeed(static_cast<int>(random.below(6)) - 1); },
                    [&] { m_model->pause(); },
                    [&] { m_model->resume(); },
                    [&] { m_model->stepForward(); },
                    [&] { m_model->stepForward(); },
                    [&] { m_model->stepBack(); },
                    [&] { m_model->replayGame(random.below(8)); },
                    [&] { m_model->watchLane(random.below(3)); }};
                acts.at(random.below(acts.size()))();
                QTest::qWait(static_cast<int>(random.below(3) * random.below(10)));
            }
            m_model->setSpeed(flatOut);
            m_model->resume();
            WAIT_UNTIL(m_model->state() == State::Finished);
            for (const GauntletModel::Lane& lane : m_model->lanes()) {
                const auto unwatched = startGauntlet(lane.settings);
                QVERIFY(unwatched->waitFor(std::chrono::minutes(2)));
                QVERIFY(lane.result.tally == unwatched->snapshot().tally);
                QVERIFY(lane.result.explanation == unwatched->snapshot().explanation);
                QVERIFY(lane.result.firstKinds == unwatched->snapshot().firstKinds);
            }
        }
    }

    void theAutomaticPaceWatchesTwoGamesAndThenSpeedsUp() {
        using namespace std::chrono_literals;
        const GauntletPace pace;
        QVERIFY(pace.watchesMoves(1) && !pace.watchesMoves(2));
        QVERIFY(pace.allowed(2, 1s) < 10);
        QVERIFY(pace.allowed(2, 12s) < 10'000 && pace.allowed(2, 18s) >= 10'000);
        QVERIFY(pace.allowed(2, 1000h) >= gamesRange.most);
    }

    void aReplayHoldsOnABlunderAndSaysWhy() {
        using namespace std::chrono_literals;
        ReviewedGame game{{.tower = parseTower("4 1 5"),
                           .moves = {3, 1, 1, 5},
                           .moveCount = 4,
                           .winner = Side::Right,
                           .remark = {}},
                          {.blunders = {1, 0}, .moves = 4}};
        ReplayModel& replay = *m_model->replay();
        replay.load(std::make_shared<const ReviewedGame>(game));
        QCOMPARE(replay.leader(), Side::Left);
        replay.play({1ms, 1h, 1, 1min});
        WAIT_UNTIL(replay.showsBlunder());
        QTest::qWait(150);
        QCOMPARE(replay.position(), 1U);
        QCOMPARE(replay.leader(), Side::Right);
        QCOMPARE(replay.caption({"Ann", "Bo"}),
                 (Caption{"Blunder! Ann took 3 and left 1",
                          "Taking all 4 would have won: Bo must then take a single stick, and "
                          "loses the deciding move at the pile of 5."}));
        replay.seek(replay.length());
        QCOMPARE(replay.caption({"Ann", "Bo"}).detail,
                 "Ann gave it away at move 1: it took 3 of 4, where taking all 4 would have won.");
    }

    void aRacerThatCannotStartHoldsNobodyUp() {
        const QTemporaryDir folder;
        const QString broken = writeFile(folder.filePath("player.py"), "def broken(:\n");
        m_model->setSpeed(flatOut);
        m_model->start({{broken, "random"}, 2, 3, 500, 9}, {"random"});
        WAIT_UNTIL(m_model->state() == State::Finished);
        VERIFY_CONTAINS(m_model->problems(), "SyntaxError");
        QVERIFY(m_model->lanes()[1].result.tally == referee().gauntlet(500));
        QCOMPARE(m_model->played(), 500U);
    }

    void pauseHoldsAndStopKeepsWhatWasPlayed() {
        m_model->setSpeed(flatOut);
        start(1'000'000'000'000);
        WAIT_UNTIL(played() > 0);
        m_model->pause();
        const std::uint64_t atPause = played();
        QTest::qWait(60);
        m_model->stop();
        QCOMPARE(m_model->state(), State::Stopped);
        QCOMPARE(played(), atPause);
    }

    void theTableIsAWindowOnAnyGame() {
        GameTableModel& table = *m_model->games();
        table.setWatched(true);
        m_model->setSpeed(flatOut);
        start(100'050);
        WAIT_UNTIL(table.rowCount() == 200 && table.numberAt(199) == 100'049);
        table.showFrom(70'000);
        WAIT_UNTIL(table.rowCount() == 200);
        QCOMPARE(cell(table, 0), "70,001");
        QVERIFY(!table.isFollowing());
        m_model->replayGame(100'049);
        WAIT_UNTIL(m_model->replay()->record() != nullptr);
        QVERIFY(*m_model->replay()->record() == *referee().record(100'049, [] { return true; }));
    }

    void pagingThroughAFilterGivesEachGameOfThatKind() {
        GameTableModel& table = *m_model->games();
        table.setWatched(true);
        m_model->setSpeed(flatOut);
        start(3000);
        WAIT_UNTIL(m_model->state() == State::Finished);
        for (const GameKind kind : gameKinds) {
            std::set<std::uint64_t> expected;
            for (std::uint64_t game = 0; game < 3000; ++game) {
                if (m_model->result().firstKinds.at(game) == kind) {
                    expected.insert(game);
                }
            }
            table.setFilter(kind);
            for (const bool earlier : {true, false}) {
                std::set<std::uint64_t> listed;
                for (bool more = true; more;) {
                    WAIT_UNTIL(!table.isSearching());
                    for (int row = 0; row < table.rowCount(); ++row) {
                        listed.insert(table.numberAt(row));
                    }
                    more = earlier ? table.hasEarlier() : !table.isFollowing();
                    earlier ? table.showEarlier() : table.showLater();
                }
                QVERIFY(listed == expected);
            }
        }
    }
};

PLAYBENCH_TEST(GauntletModelTest)

} // namespace playbench::test

#include "GauntletModelTest.moc"
