#include "models/engine/town/Sweep.h"
#include "tests/support/Program.h"

namespace playbench::test {

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreListsAndRanges() {
        QVERIFY(parseSweepValues(Varied::Houses, "9, 0..4:2 7..8") ==
                (std::vector<std::uint64_t>{0, 2, 4, 7, 8, 9}));
        const auto refused = [](Varied varied, const char* text) {
            return refusal([&] { parseSweepValues(varied, text); });
        };
        VERIFY_CONTAINS(refused(Varied::Kids, "0..4"), "The number of kids");
        VERIFY_CONTAINS(refused(Varied::Mix, "50..10"), "from 50 to 100");
        VERIFY_CONTAINS(refused(Varied::Rounds, "1..1000000000"), "The number of values");
        VERIFY_CONTAINS(refused(Varied::Houses, "1,000"), "write 1000");
        VERIFY_CONTAINS(refused(Varied::Houses, "1..5:0"), "The step");
    }

    void theIntervalIsStudents() {
        for (const auto& [count, t] : {std::pair(3, 4.3027), {10, 2.2622}, {31, 2.0423}}) {
            SweepRuns runs;
            for (int run = 0; run < count; ++run) {
                TownSummary summary;
                summary.satisfaction.end = run;
                runs.push_back(std::make_shared<TownSummary>(summary));
            }
            const SweepSettings settings{.values = {1}, .replicates = runs.size(), .town = {}};
            const SweepPoint point = sweepPoints(settings, runs, sweepMeasures()[1]).at(0);
            QCOMPARE(point.mean, (count - 1) / 2.0);
            VERIFY_NEAR(*point.margin / std::sqrt((count + 1) / 12.0), t, 0.001);
        }
    }

    void theCsvIsTheSameAtAnyThreadCountAndEachRowIsARun() {
        const QString sweep = "sweep --vary apples --values 0,50,100 --rounds 9 --seed 4 --csv - ";
        const QString csv = runLine(sweep + "--threads 1").out;
        QCOMPARE(runLine(sweep + "--threads 7").out, csv);
        const QStringList rows = csv.trimmed().split("\r\n").mid(1);
        QSet<QString> seeds;
        for (const QString& row : rows) {
            seeds << row.section(',', 2, 2);
        }
        QCOMPARE(seeds.size(), 60);
        const QStringList row = rows[25].split(',');
        const QJsonObject run =
            runLine("halloween --json --rounds 9 --mix apples=50 --seed " + row[2]).json();
        QCOMPARE(run["swaps"].toInt(), row[10].toInt());
        QCOMPARE(run["satisfaction"].toDouble(), row[12].toDouble());
    }

    void theVariedSettingCannotBeFixedToo() {
        const Ran ran = runLine("sweep --vary kids --kids 5");
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, "--kids is what this sweep varies");
    }
};

PLAYBENCH_TEST(SweepTest)

} // namespace playbench::test

#include "SweepTest.moc"
