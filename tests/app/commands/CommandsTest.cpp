#include "tests/support/Program.h"
#include "tests/support/System.h"

#include <QStringEncoder>

namespace playbench::test {

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void compareTakesALineOrAPipe() {
        QCOMPARE(runPlaybench({"compare", "5 oranges =? 7 green apples"}).out, "Incomparable\n");
        QCOMPARE(runLine("compare 2 oranges =? 1 Orange").out, "Better\n");
        const QString lines =
            "1 orange =? 2 oranges\r\n\r\n 1 Orange=?1 orange \r3 red apples =? 2 red apples";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray input =
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(lines);
            QCOMPARE(runPlaybench({"compare"}, input).out, "Worse\nEqual\nBetter\n");
        }
        QCOMPARE(runLine("compare --json 1 orange =? 1 orange").json()["verdict"], "Equal");
    }

    void compareNamesTheBadLine() {
        const Ran ran =
            runPlaybench({"compare"}, "1 orange =? 1 orange\r\n\r\n5 apples =? 3 oranges\r\n");
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "Equal\n");
        VERIFY_CONTAINS(ran.err, "Line 3: '5 apples'");
    }

    void solveGivesTheMove() {
        QCOMPARE(runLine("solve 7 5 1 3 --json").json(),
                 (QJsonObject{{"game", "tower"}, {"winning", true}, {"take", 6}}));
        QCOMPARE(runLine("solve --json 1 010").json(),
                 (QJsonObject{{"game", "tower"}, {"winning", false}, {"take", 1}}));
        VERIFY_CONTAINS(runLine("solve 7 5 1 3").out, "Winning. Take 6 and leave 1.");
    }

    void aGauntletReportsItsSeed() {
        const QJsonObject drawn = runLine("gauntlet --json").json();
        QCOMPARE(drawn["games"], 10'000);
        QCOMPARE(drawn["left"]["name"], "perfect");
        QCOMPARE(drawn["left"]["wins"].toInt() + drawn["right"]["wins"].toInt(), 10'000);
        QCOMPARE(drawn["right"]["forfeits"], 0);
        QCOMPARE(drawn["points"], 25);
        QVERIFY(drawn["interval"][0].toDouble() < drawn["win_rate"].toDouble());
        QCOMPARE(
            runLine(QString("gauntlet --json --threads 7 --seed %1").arg(drawn["seed"].toInteger()))
                .json(),
            drawn);
        QVERIFY(runLine("gauntlet --json --right take-all").json().value("points").isNull());
        VERIFY_CONTAINS(runLine("gauntlet --json --seed 9007199254740991").out,
                        "\"seed\": 9007199254740991");
    }

    void halloweenCountsAndWritesARoster() {
        const QJsonObject json = runLine("halloween --kids 25 --rounds 10 --seed 1 --json").json();
        QCOMPARE(json["houses"], 6);
        QCOMPARE(json["visits"], 250);
        QCOMPARE(json["meetings"], 120);
        const QStringList rows =
            runLine("halloween --kids 2 --rounds 0 --seed 1 --csv -").out.split("\r\n");
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0], "role,name,basket,preference");
        QVERIFY(rows[2].startsWith("kid,Ben,") && rows[2].endsWith(",more-fruit"));
        QVERIFY(rows[3].startsWith("house,"));
    }

    void badInputIsNamedWithStatusTwo_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("compare \"5 apples =? 3 oranges\"") << "Apples need a colour";
        QTest::newRow("compare \"-1 oranges =? 3 oranges\"") << "not '-1'";
        QTest::newRow("compare \"2147483648 oranges =? 3 oranges\"") << "2,147,483,647";
        QTest::newRow("compare") << "nothing to compare";
        QTest::newRow("solve 3 0") << "Pile 2 from the top";
        QTest::newRow("solve -3") << "not '-3'";
        QTest::newRow("solve") << "at least one pile";
        QTest::newRow("gauntlet --games 0") << "--games: The number of games";
        QTest::newRow("gauntlet --games -1") << "not '-1'";
        QTest::newRow("gauntlet --games") << "--games needs a value after it.";
        QTest::newRow("gauntlet --games 5 --games=6")
            << "--games is given more than once: as '5', and then as '6'. Keep one.";
        QTest::newRow("--page nim --page stack") << "--page is given more than once";
        QTest::newRow("gauntlet --seed 9007199254740992") << "The seed";
        QTest::newRow("gauntlet --left prefect") << "Did you mean 'perfect'?";
        QTest::newRow("gauntlet --gamess 5") << "Unknown flag '--gamess'. Did you mean '--games'?";
        QTest::newRow("gauntlet perfect") << "Unexpected argument 'perfect'";
        QTest::newRow("halloween --kids 1000001") << "1,000,000";
        QTest::newRow("halloween --json --csv -") << "share standard output";
        QTest::newRow("--page nim solve 7") << "Put the command 'solve' first";
        QTest::newRow(". halloween") << "Put the command 'halloween' first";
        QTest::newRow("grade . --reports --json") << "--reports: Give a path, not '--json'";
        QTest::newRow("tournament perfect random --marking -") << "--marking: Give a path";
        QTest::newRow("odds --left cmd:mine") << "use audit";
        QTest::newRow("gauntelt") << "Did you mean 'gauntlet'?";
        QTest::newRow("--page ballons") << "Did you mean 'balloons'?";
    }

    void badInputIsNamedWithStatusTwo() {
        QFETCH(QString, cause);
        const Ran ran = runLine(QTest::currentDataTag());
        VERIFY_CONTAINS(ran.err, cause);
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "");
    }

    void aStartersAdviceCanBePasted() {
        const QTemporaryDir folder;
        const Ran ran = runPlaybench({"new-player", "python", folder.filePath("Ada's $HOME")});
        QCOMPARE(runInShell(ran.out.section('\n', 1, 1) + " --piles 1 --json").json()["towers"], 9);
    }

    void aPlayerThatIsGivenUpIsNamed() {
        const Ran ran = runLine("tournament perfect cmd:whoami --games 2 --json");
        QCOMPARE(ran.json()["standings"][0]["given_up"], false);
        QCOMPARE(ran.json()["standings"][1]["given_up"], true);
        VERIFY_CONTAINS(runLine("tournament perfect cmd:whoami --games 2").out,
                        "answering: whoami.");
        VERIFY_CONTAINS(runLine("gauntlet --left cmd:whoami --games 9 --csv -").err, "given up");
    }

    void aFailedWriteIsStatusOne() {
        const QTemporaryDir folder;
        const Ran ran = runPlaybench({"halloween", "--csv", folder.filePath("missing/a.csv")});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "missing/a.csv");
    }

    void everyCommandHasHelpAndVersion() {
        const QString commands =
            runLine("--help").out.section("Commands:\n", 1).section("\n\n", 0, 0);
        VERIFY_CONTAINS(commands, "gauntlet");
        for (const QString& line : commands.split('\n')) {
            const QString command = line.section(' ', 2, 2);
            VERIFY_CONTAINS(runLine(command + " --help").out, "Example:\n  playbench " + command);
            VERIFY_CONTAINS(runLine(command + " --version").out, "playbench 0.");
        }
    }

    void theManualPageHasEachCommandsFlags() {
        const QString page = runLine("--manual-page").out.remove("\\&");
        const QString gauntlet = page.section(".SS playbench gauntlet\n", 1).section(".SS", 0, 0);
        VERIFY_CONTAINS(gauntlet, "\\fB\\-\\-max\\-size\\fI N\\fR\n");
        QVERIFY(!page.contains("script\\-worker"));
    }

    void withNoDisplayItPointsToTheCommands() {
        SKIP_ON("windows", "It always has a display.");
        const Ran ran = runPlaybench({});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "no display");
        VERIFY_CONTAINS(ran.err, "playbench --help");
    }

    void ctrlCEndsALongGameAndLeavesNoFile() {
        SKIP_ON("windows", "It looks in /proc.");
        const QTemporaryDir folder;
        const auto process = startPlaybench({"gauntlet", "--left", "take-one", "--right",
                                             "take-one", "--piles", "100000", "--max-size",
                                             "2147483647", "--csv", folder.filePath("a.csv")});
        // It hears of Ctrl-C from before it has a second thread.
        const QDir threads(QString("/proc/%1/task").arg(process->processId()));
        WAIT_UNTIL(QDir(threads.path(), "[0-9]*").count() > 1);
        QTest::qWait(200);
        interrupt(*process);
        const Ran ran = finish(*process);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "Interrupted");
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

PLAYBENCH_TEST(CommandsTest)

} // namespace playbench::test

#include "CommandsTest.moc"
