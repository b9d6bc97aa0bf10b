#include "models/engine/town/Sweep.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QTemporaryDir>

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
            const SweepSettings settings{.axis = {.values = {1}}, .replicates = runs.size()};
            const Estimate point =
                *sweepPoints(settings, runs, sweepMeasures(builtInPreferences())[1]).at(0);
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

    void twoSettingsGiveAPointForEachPair() {
        const QString sweep = "sweep --vary apples --values 0,40 --by houses --by-values 1..3 "
                              "--mix more-fruit=30 --replicates 2 --rounds 9 --seed 4 ";
        const QJsonArray points = runLine(sweep + "--json").json()["points"].toArray();
        QCOMPARE(points.size(), 6);
        QCOMPARE(points[4].toObject()["value"], 40);
        QCOMPARE(points[4].toObject()["by_value"], 2);
        const QString row = runLine(sweep + "--csv -").out.split("\r\n").at(9);
        QVERIFY(row.endsWith("\"apples=40,more-fruit=30\""));
        QCOMPARE(
            runLine("halloween --json --rounds 9 --houses 2 --mix apples=40,more-fruit=30 --seed " +
                    row.section(',', 2, 2))
                .json()["swaps"]
                .toInt(),
            row.section(',', 10, 10).toInt());
    }

    void aFilesScriptsOrItsVeryTownAreSwept() {
        const QString file = PLAYBENCH_SOURCE "/resources/towns/rock-paper-scissors.json";
        const QString flags = " --replicates 3 --seed 4 --csv -";
        const QString lent =
            runLine("sweep --vary colour-wheel --values 50 --preferences " + file + flags).out;
        VERIFY_CONTAINS(lent, ",settled,settled_round,change_colour_wheel,mix\r\n");
        const QString own = runLine("sweep " + file + " --values 100" + flags).out;
        for (const auto& [csv, town] :
             {std::pair<QString, QString>{lent, "--mix colour-wheel=50 --preferences " + file},
              {own, file}}) {
            const QStringList row = csv.split("\r\n").at(3).split(',');
            QCOMPARE(
                runLine("halloween --json --seed " + row[2] + ' ' + town).json()["swaps"].toInt(),
                row[10].toInt());
        }
        const QJsonObject stuck =
            runLine("sweep --json " PLAYBENCH_SOURCE "/resources/towns/stuck.json").json();
        QCOMPARE(stuck["points"][0]["settled"]["mean"], 1);
        QCOMPARE(stuck["points"][0]["settled_round"]["mean"], 0);
    }

    void theHistoryHasARowForEachRoundAndEndsOnTheResult() {
        const QString run = "halloween --kids 30 --rounds 40 --seed 2 ";
        const QStringList rows = runLine(run + "--history -").out.trimmed().split("\r\n");
        const QJsonObject end = runLine(run + "--json").json();
        QCOMPARE(rows.size(), 42);
        QVERIFY(rows[0].startsWith(
            "round,swaps,satisfaction,better_off,worse_off,satisfaction_same_fruit,"));
        int swaps = 0;
        for (const QString& row : rows.mid(1)) {
            swaps += row.section(',', 1, 1).toInt();
        }
        QCOMPARE(swaps, end["swaps"].toInt());
        QCOMPARE(rows[1].section(',', 2, 2).toDouble(), end["start_satisfaction"].toDouble());
        QCOMPARE(rows[41].section(',', 3, 3).toInt(), end["better_off"].toInt());
        QVERIFY(end["settled_round"].isNull());
    }

    void withTooManyBasketsSettlingIsNotWorkedOut() {
        QByteArray roster = "name,basket,preference\n";
        for (int count = 1; count <= 1001; ++count) {
            roster += "Kid," + QByteArray::number(count) + " oranges,more-fruit\n";
        }
        const QTemporaryDir folder;
        const QString file = writeFile(folder.filePath("many.csv"), roster);
        VERIFY_CONTAINS(runPlaybench({"halloween", file}).out, "was not worked out");
        QVERIFY(runPlaybench({"halloween", file, "--json"}).json()["settled_round"].isNull());
        QCOMPARE(runPlaybench({"halloween", file, "--history", file}).status, 2);
        QCOMPARE(runPlaybench({"sweep", file, "--csv", file}).status, 2);
        QCOMPARE(readFile(file), roster);
    }

    void badInputNamesItsCause() {
        const QString stuck = PLAYBENCH_SOURCE "/resources/towns/stuck.json";
        for (const auto& [line, cause] : std::vector<std::pair<QString, QString>>{
                 {"halloween --mix apples=60,more-fruit=50", "add up to 110%"},
                 {"halloween --mix apples=10,Apples=20", "'apples' is given two shares"},
                 {"halloween --mix aples=10", "no preference 'aples'"},
                 {"halloween --mix apples=10,", "A share is a preference and a percentage"},
                 {"halloween --mix apples=1,more-fruit=1,same-fruit=1,golden-primes=1",
                  "no built-in preference is left"},
                 {"halloween --history - --json", "share standard output"},
                 {"halloween --history a.csv --csv a.csv", "would replace the history"},
                 {"halloween --preferences " + stuck, "holds no scripts"},
                 {"sweep --vary kids --by kids", "Both axes vary 'kids'"},
                 {"sweep --vary apples --by more-fruit", "add up to 200%"},
                 {"sweep --vary apples --mix apples=5", "is given two shares"},
                 {"sweep --values 1..400 --by kids --by-values 1..400", "The number of runs"},
                 {"sweep --by-values 3", "needs --by"},
                 {"sweep --by huoses", "--by: Cannot vary 'huoses'"},
                 {"sweep --vary kids " + stuck, "only the rounds can vary"}}) {
            const Ran ran = runLine(line);
            VERIFY_CONTAINS(ran.err, cause);
            QCOMPARE(ran.status, 2);
        }
    }
};

PLAYBENCH_TEST(SweepTest)

} // namespace playbench::test

#include "SweepTest.moc"
