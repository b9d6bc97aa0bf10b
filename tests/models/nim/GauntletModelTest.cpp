#include "models/nim/GauntletModel.h"
#include "rules/nim/Referee.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class GauntletModelTest : public QObject {
    Q_OBJECT

    using State = GauntletModel::State;
    static constexpr int flatOut = 6;

    std::unique_ptr<GauntletModel> m_model;

    std::uint64_t played() const { return m_model->result().tally.games(); }

    static auto referee() {
        return Referee(RandomPlayer{}, RandomPlayer{}, PositionBuilder(2, 3), 9);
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
        connect(m_model->replay()->tower(), &TowerModel::taken, this,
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
        for (const int speed : {1, 4, 0, 5, 1, 3, flatOut}) {
            m_model->setSpeed(speed);
            QTest::qWait(40);
            m_model->pause();
            m_model->resume();
        }
        QTRY_COMPARE_WITH_TIMEOUT(m_model->state(), State::Finished, 30'000);
        QVERIFY(m_model->result().tally == referee().gauntlet(400'000));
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
        m_model->setSpeed(flatOut);
        start(100'050);
        QTRY_COMPARE(m_model->state(), State::Finished);
        QTRY_COMPARE(m_model->games()->rowCount(), 200);
        m_model->replayGame(100'049);
        QTRY_COMPARE(m_model->games()->rowCount(), 50);
        QCOMPARE(cell(*m_model->games(), 49), "100,049");
        WAIT_UNTIL(*m_model->replay()->record() == *referee().record(100'049, [] { return true; }));
    }
};

PLAYBENCH_TEST(GauntletModelTest)

} // namespace playbench::test

#include "GauntletModelTest.moc"
