#include "models/platform/Platform.h"
#include "tests/support/Players.h"

namespace playbench::test {

/// Well-behaved players in every form, through the real commands.
class OwnPlayerTest : public QObject {
    Q_OBJECT

    static constexpr auto noCompiler = "Wine is given no C++ compiler.";

    QTemporaryDir m_folder{QDir::tempPath() + "/Zoë's players XXXXXX"};

    QString write(const QString& name, const QByteArray& content) const {
        return writeFile(m_folder.filePath(name), content);
    }

    static QJsonObject audit(const QString& player, const QString& piles = "3",
                             const QString& maxSize = "3") {
        return runPlaybench({"audit", player, "--piles", piles, "--max-size", maxSize, "--json"})
            .json();
    }

private slots:
    void anAuditStopsEarlyForEndlessRecursion() {
        const QString player = write("deep/TowerNimPlayer.java",
                                     javaPlayer("if (top > 0) return getMove(position, 0);"));
        const QStringList line{"audit", player, "--seed", "1", "--threads"};
        const Ran ran = runPlaybench(line + QStringList{"1"});
        QVERIFY2(ran.out.section('\n', 1, 1).startsWith("A stack overflow at TowerNimPlayer.java:"),
                 qUtf8Printable(ran.out));
        const auto json = [&](const QString& threads) {
            return runPlaybench(line + QStringList{threads, "--json"}).json();
        };
        const QJsonObject alone = json("1");
        QCOMPARE(alone["given_up"], true);
        QVERIFY(alone["towers"].toInt() < 300);
        QCOMPARE(json("2")["towers"], alone["towers"]);
    }

    void aFewStackOverflowsLeaveAnAuditExact() {
        const QJsonObject json =
            audit(write("shallow/TowerNimPlayer.java",
                        javaPlayer("if (piles.isEmpty()) dive();", "void dive() { dive(); }")));
        QCOMPARE(json["illegal"], 3);
        QCOMPARE(json["exact"], true);
    }

    void takeAllAuditsAlikeInEveryLanguage() {
        QCOMPARE(audit("take-all", "2", "2")["blunders"], 2);
        QVERIFY(audit("perfect").value("smallest_blunder").isNull());
        const QByteArray cpp = "#include <iostream>\n#include <string>\n"
                               "int main() { for (std::string s; std::getline(std::cin, s);) "
                               "std::cout << std::stoi(s) << std::endl; }";
        for (const QString& player :
             {QString("take-all"), write("all.py", pythonPlayer()),
              write("all/TowerNimPlayer.java", javaPlayer("System.out.println(\"thinking\");")),
              write("all.cpp", cpp)}) {
            if (player.endsWith(".cpp")) {
                SKIP_ON("windows", noCompiler);
            }
            const QJsonObject json = audit(player, "5", "9");
            VERIFY_NEAR(json["win_rate"].toDouble(), 0.760897424, 1e-9);
            QCOMPARE(json["towers"], 66'429);
            QCOMPARE(json["illegal"], 0);
            QCOMPARE(json["exact"], true);
            QCOMPARE(json["smallest_blunder"],
                     (QJsonObject{{"tower", "2 1"}, {"took", 2}, {"should_take", 1}}));
        }
    }

    void anOutsidePlayerGetsTheBuiltInsResult() {
        const QString script =
            write("run me", "#!/bin/sh\nwhile read top rest; do printf ' %s\\r\\n' $top; done\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        const auto wins = [](const QString& right, const QString& threads) {
            return runPlaybench({"gauntlet", "--left", "noisy-50", "--right", right, "--games",
                                 "3000", "--seed", "5", "--threads", threads, "--json"})
                .json()["right"]
                .toObject()["wins"]
                .toInt(-1);
        };
        const int expected = wins("take-all", "1");
        QVERIFY(expected > 0);
        QCOMPARE(wins(pythonCommand(write("all.py", pythonPlayer())), "7"), expected);
        SKIP_ON("windows", "The rest needs a POSIX shell.");
        QCOMPARE(wins(script, "1"), expected);
    }

    void aJavaPlayersMistakesForfeitWithTheirLine() {
        const QString player =
            write("bad/TowerNimPlayer.java",
                  javaPlayer("if (top == 2) piles.peek();\n if (top == 3 && piles.isEmpty()) "
                             "return null;\n if (top == 3) return position;",
                             "public String toString() { return \"Zoë\"; }"));
        const QJsonObject json = audit(player, "2");
        QCOMPARE(json["name"], "Zoë");
        QCOMPARE(json["forfeit_reasons"]["exception"], 1);
        QCOMPARE(json["forfeit_reasons"]["illegal_move"], 4);
        QCOMPARE(json["restarts"], 0);
        const QString all = QJsonDocument(json).toJson();
        VERIFY_CONTAINS(all, "TowerNimPlayer.java:5: java.util.NoSuchElementException");
        VERIFY_CONTAINS(all, "returned null");
        VERIFY_CONTAINS(all, "not one move away");
        VERIFY_CONTAINS(all, "hides the bug");
    }

    void javaRunsAsStudentsSaveIt() {
        write("ide/PureStack.java", "public class PureStack<E> { broken");
        write("ide/Tester.java", "public class Tester { broken");
        write("ide/Helper.java",
              "package nim;\npublic class Helper { static void note() { /* caf\xE9 */ } }");
        const QByteArray main = "public static void main(String[] a) { Referee<TowerNim> r = new "
                                "Referee<>(new TowerNimPerfectPlayer(),"
                                " new RandomPlayer<TowerNim>(), new TowerNim.PositionBuilder(5, "
                                "9)); r.setDelay(0); r.gauntlet(9); }";
        const QByteArray text = "\xEF\xBB\xBFpackage nim;\nimport nim.Helper;\n" +
                                javaPlayer("Helper.note(); // not Tester", main);
        const QJsonObject json =
            audit(write("ide/TowerNimPlayer-1.java", QByteArray(text).replace("\n", "\r\n")));
        QCOMPARE(json["towers"], 39);
        QCOMPARE(json["illegal"], 0);
        QVERIFY(!QDirIterator(qEnvironmentVariable("XDG_CACHE_HOME"), {"*.java"}, QDir::Files,
                              QDirIterator::Subdirectories)
                     .hasNext());
    }

    void aDifferenceBySideIsReported() {
        for (const QString& player :
             {write("side.py", pythonPlayer("if os.environ['PLAYBENCH_SIDE'] == '1': top = 1")),
              write("side/TowerNimPlayer.java",
                    javaPlayer("if (playerId == CombinatorialGame.RIGHT && top > 1) piles.push(top "
                               "- 1);"))}) {
            const QJsonObject json = audit(player, "1", "9");
            QCOMPARE(json["side_differences"], 8);
            QCOMPARE(json["blunders"], 8);
            VERIFY_NEAR(json["win_rate"].toDouble(), 0.808551587, 1e-9);
            VERIFY_NEAR(json["win_rate_as_right"].toDouble(), 0.386273424, 1e-9);
        }
    }

    void twoAnswersToOneQuestionEndExactness() {
        const QString player = write("moody.py", pythonPlayer("top = 1 + os.urandom(1)[0] % top"));
        QCOMPARE(audit(player, "4")["exact"], false);
        VERIFY_CONTAINS(runPlaybench({"audit", player, "--piles", "3"}).out, "no longer exact");
    }

    void tooManyTowersOfferASample() {
        const Ran refused = runLine("audit take-all --piles 30 --max-size 2");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "--sample");
        const QJsonObject json =
            runLine("audit take-all --piles 30 --max-size 2 --sample 20000 --seed 1 --json").json();
        QCOMPARE(json["exact"], false);
        VERIFY_NEAR(json["win_rate"].toDouble(), 4.0 / 7, 0.015);
    }

    void everyStarterPlaysLegallyAndBadly() {
        for (const QString language : {"python", "java", "cpp"}) {
            if (language == "cpp") {
                SKIP_ON("windows", noCompiler);
            }
            const QStringList command{"new-player", language, m_folder.filePath(language),
                                      "--json"};
            const QJsonObject json =
                audit(runPlaybench(command).json()["player"].toString(), "1", "9");
            QCOMPARE(json["illegal"], 0);
            VERIFY_NEAR(json["win_rate"].toDouble(), 0.386273424, 1e-9);
            QCOMPARE(QDir(m_folder.filePath(language)).entryList(QDir::Files).size(), 2);
            VERIFY_CONTAINS(runPlaybench(command).err, "is there already");
        }
    }

    void aChangedHeaderIsCompiledAgain() {
        SKIP_ON("windows", noCompiler);
        const QString player = write("cached/p.cpp", "#include \"take.h\"\n#include <stdio.h>\n"
                                                     "int main() { char s[99]; while (fgets(s, 99, "
                                                     "stdin)) { puts(TAKE); fflush(stdout); } }");
        write("cached/take.h", "#define TAKE \"1\"");
        QCOMPARE(audit(player, "1")["illegal"], 0);
        write("cached/take.h", "#define TAKE \"2\"");
        QCOMPARE(audit(player, "1")["illegal"], 1);
    }

    void aPlayerThatCannotStartIsAnError() {
        for (const auto& [player, cause] :
             {std::pair{write("typo.py", "def f(:\n"), "SyntaxError"},
              {write("typo/TowerNimPlayer.java", javaPlayer("oops;")),
               "TowerNimPlayer.java:5: error"},
              {write("sized/TowerNimPlayer.java", javaPlayer("", "TowerNimPlayer(int size) {}")),
               "needs a constructor without arguments"},
              {"cmd:no-such-program", "no such program"},
              {write("typo.cpp", "int main() { oops }"), "typo.cpp:1:"}}) {
            if (player.endsWith(".cpp")) {
                SKIP_ON("windows", noCompiler);
            }
            const Ran ran = runPlaybench({"gauntlet", "--left", player});
            VERIFY_CONTAINS(ran.err, cause);
            QCOMPARE(ran.status, 1);
            QCOMPARE(ran.out, "");
        }
    }

    void aMissingToolIsNamed() {
        for (const auto& [file, install] : {std::pair{"a.py", platform::conventions().wherePython},
                                            {"a.cpp", platform::conventions().whereCppCompiler},
                                            {"A.java", platform::conventions().whereJdk}}) {
            const Ran ran = finish(*startPlaybench(
                {"audit", write(file, javaPlayer())},
                {{"PATH", m_folder.path()}, {"HOME", m_folder.path()}, {"JAVA_HOME", ""}}));
            VERIFY_CONTAINS(ran.err, install);
            QCOMPARE(ran.status, 1);
        }
    }

    void aMisspeltGetMoveIsPointedOut() {
        const Ran ran =
            runPlaybench({"audit", write("Misspelt.java", "class Misspelt { void getmove() {} }")});
        VERIFY_CONTAINS(ran.err, "name is spelt");
        QCOMPARE(ran.status, 1);
    }

    void limitsAndBadNamesAreUsageErrors() {
        for (const auto& [arguments, cause] :
             {std::pair{QStringList{"gauntlet", "--left", "cmd:cat", "--piles", "1001"},
                        "1 to 1,000"},
              {{"gauntlet", "--left", "gone.py"}, "no player file 'gone.py'"},
              {{"gauntlet", "--left", write("notes.txt", "")}, "not executable"},
              {{"odds", "--left", "cmd:cat"}, "use audit"},
              {{"odds", "--piles", "10001", "--max-size", "10000"}, "100,000,000"},
              {{"new-player", "cobol", m_folder.path()}, "python, java or cpp"}}) {
            const Ran ran = runPlaybench(arguments);
            VERIFY_CONTAINS(ran.err, cause);
            QCOMPARE(ran.status, 2);
        }
        VERIFY_NEAR(runLine("odds --left leave-one --piles 30 --max-size 2 --json")
                        .json()["win_rate"]
                        .toDouble(),
                    0.7, 1e-9);
    }
};

PLAYBENCH_TEST(OwnPlayerTest)

} // namespace playbench::test

#include "OwnPlayerTest.moc"
