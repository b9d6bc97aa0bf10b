#include "models/town/questions/Questions.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class QuestionsTest : public QObject {
    Q_OBJECT

    static SweepRuns runsOf(const SweepSettings& sweep) {
        const auto job = startSweep(sweep);
        while (!job->isFinished()) {
            job->waitFor(std::chrono::milliseconds(100));
        }
        return job->snapshot();
    }

    /// Each point is 40 runs of 100 kids, which scatter by one kid about its number better off.
    static QString sentenceFor(const std::vector<std::uint64_t>& betterOff) {
        SweepSettings sweep{.axis = {Varied::Houses}, .replicates = 40, .town = {.kids = 100}};
        SweepRuns runs;
        for (std::uint64_t turn = 0; turn < sweep.replicates * betterOff.size(); ++turn) {
            runs.push_back(std::make_shared<TownSummary>(
                TownSummary{.betterOff = betterOff[turn % betterOff.size()] - 1 +
                                         turn / betterOff.size() % 2 * 2}));
        }
        for (std::uint64_t houses = 0; houses < betterOff.size(); ++houses) {
            sweep.axis.values.push_back(houses);
        }
        return answerOf(sweep, runs, Topic::Kids, {}).sentence;
    }

private slots:
    void theSentenceFollowsTheCurve() {
        VERIFY_CONTAINS(
            sentenceFor({20, 30, 40}),
            "Yes: the share of kids better off rises from 20% with 0 houses to 40% with 2 houses;");
        VERIFY_CONTAINS(sentenceFor({40, 20}), "No: the share of kids better off falls from 40%");
        VERIFY_CONTAINS(sentenceFor({40, 40}),
                        "Not clearly: the share of kids better off stays at about 40%");
        VERIFY_CONTAINS(sentenceFor({20, 50, 30}),
                        "rises from 20% to 50% with 1 house, then falls to 30% with 2 houses;");
        VERIFY_CONTAINS(sentenceFor({50, 20, 30}),
                        "falls from 50% to 20% with 1 house, then rises to 30% with 2 houses;");
        VERIFY_CONTAINS(sentenceFor({20, 30}), "(±1 point).");
    }

    void everyShareInASentenceIsInItsFigure() {
        Random random(8);
        const auto anyAxis = [&](Varied varied) {
            SweepAxis axis{
                varied, {}, static_cast<PreferenceId>(varied == Varied::Mix ? random.below(4) : 0)};
            for (std::uint64_t value = varied == Varied::Kids ? 1 : 0, count = 1 + random.below(3);
                 count > 0; --count) {
                axis.values.push_back(value);
                value += 1 + random.below(varied == Varied::Mix ? 49 : 6);
            }
            return axis;
        };
        int quoted = 0;
        for (Seed seed = 0; seed < 150; ++seed) {
            const std::uint32_t varied = random.below(4);
            SweepSettings sweep{
                .axis = anyAxis(static_cast<Varied>(varied)),
                .replicates = 1 + random.below(6),
                .town = {.kids = 1 + random.below(8), .rounds = random.below(9), .seed = seed},
                .findsBest = true};
            if (random.below(3) == 0) {
                sweep.by = anyAxis(static_cast<Varied>((varied + 1 + random.below(3)) % 4));
            }
            SweepRuns runs = runsOf(sweep);
            runs.resize(random.heads() ? runs.size()
                                       : random.below(static_cast<std::uint32_t>(runs.size())));
            for (int topic = 0; topic < topicTitles(builtInPreferences()).size(); ++topic) {
                const SweepAnswer answer = answerOf(sweep, runs, static_cast<Topic>(topic), {});
                QCOMPARE(answer.sentence == "Working…", runs.size() < sweep.points());
                QStringList drawn;
                for (const SweepAnswer::Series& series : answer.series) {
                    QCOMPARE(series.values.size(),
                             answer.rows.empty() ? sweep.points() : answer.rows.size());
                    for (const auto& value : series.values) {
                        drawn << (value ? series.text(value->mean) : QString());
                    }
                }
                static const QRegularExpression share("[<>]?\\d+%(?! prefer)");
                for (const QRegularExpressionMatch& match : share.globalMatch(answer.sentence)) {
                    QVERIFY2(drawn.contains(match.captured()), qUtf8Printable(answer.sentence));
                    ++quoted;
                }
            }
        }
        QVERIFY(quoted > 1000);
    }

    void aShareOfOnesOwnTownKeepsItsKidsAndBaskets() {
        const auto own = setUpTown({.kids = 10, .seed = 4}).verdicts();
        const SweepSettings sweep{.axis = {Varied::Mix, {100}, 2},
                                  .replicates = 1,
                                  .town = TownSettings().withOwnTown(own)};
        const Simulation dealt = TownFactory().setUp(sweep.settingsOf(0), {});
        QCOMPARE(dealt.town().kidsWith(2), 10U);
        for (std::size_t kid = 0; kid < 10; ++kid) {
            QVERIFY(dealt.town().basket(dealt.holdings().kids[kid]) ==
                    own->town().basket(own->town().startingHoldings().kids[kid]));
        }
    }
};

PLAYBENCH_TEST(QuestionsTest)

} // namespace playbench::test

#include "QuestionsTest.moc"
