#include "models/engine/nim/analyse/Advice.h"
#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Referee.h"
#include "tests/support/KnownOdds.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class GauntletRunTest : public QObject {
    Q_OBJECT

    static GauntletResult play(const GauntletSettings& settings) {
        const auto job = startGauntlet(settings);
        job->waitFor(std::chrono::minutes(5));
        return job->snapshot();
    }

private slots:
    void agreesWithExactOddsWithinSamplingError() {
        constexpr std::uint64_t games = 50'000;
        for (const KnownOdds& known : knownOdds) {
            const double rate = known.leftWinRate;
            const Tally tally =
                play({{known.left, known.right}, known.piles, known.maxSize, games, 11}).tally;
            QCOMPARE(tally.games(), games);
            VERIFY_NEAR(tally.winRate(), rate, 4 * std::sqrt(rate * (1 - rate) / games));
        }
    }

    void threadsDoNotChangeTheResult() {
        const Tally plain =
            Referee(NoisyPlayer{30}, RandomPlayer{}, PositionBuilder(5, 9), 8).gauntlet(300'001);
        for (const std::uint64_t threads : {1, 2, 7}) {
            QVERIFY(play({{"noisy-30", "random"}, 5, 9, 300'001, 8, threads}).tally == plain);
        }
    }

    void stopsInsideOneEndlessGame() {
        const auto job = startGauntlet({{"take-one", "take-one"}, 100'000, maxSticks});
        QVERIFY(!job->waitFor(std::chrono::milliseconds(50)));
        job->stop();
        WAIT_UNTIL(job->isFinished());
        QCOMPARE(job->snapshot().tally.games(), 0U);
    }

    void theTraceStaysShort() {
        GauntletResult result;
        Tally chunk;
        chunk.add(Side::Left, Ending::NoMoveLeft, 1'000'000);
        for (int i = 0; i < 1'000'000; ++i) {
            result.add(chunk);
        }
        QVERIFY(result.trace.size() > 100 && result.trace.size() < 1000);
        QCOMPARE(result.trace.back().games, 1'000'000'000'000U);
    }

    void onlyRandomGivesPoints() {
        QCOMPARE(play({{"perfect", "random"}}).points(), 25);
        QVERIFY(!play({{"perfect", "take-one"}}).points());
    }

    void ratesNeverRoundIntoATier() {
        QCOMPARE(rateText(9959, 10'000), "99.6% (99.4 to 99.7)");
        QCOMPARE(percentText(0.97996), "97.996%");
        QCOMPARE(percentText(0.9999), "99.99%");
        QCOMPARE(percentText(0.98), "98.0%");
    }

    void adviceSpeaksOfThisTower() {
        for (const auto& [tower, advice, reason] :
             {std::tuple{"4", "Take all 4.", "the last stick"},
              {"4 1", "Take 3 and leave 1.", "2 single sticks and nothing else"},
              {"4 1 6", "Take all 4.", "1 single stick above the pile of 6"},
              {"1 6", "only move", "opponent then gets to the pile of 6"},
              {"1 1", "only move", "This tower is lost"}}) {
            VERIFY_CONTAINS(adviceText(parseTower(tower)), advice);
            VERIFY_CONTAINS(reasonText(parseTower(tower)), reason);
        }
    }
};

PLAYBENCH_TEST(GauntletRunTest)

} // namespace playbench::test

#include "GauntletRunTest.moc"
