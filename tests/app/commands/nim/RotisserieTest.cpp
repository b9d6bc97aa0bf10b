#include "tests/support/Classwork.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace playbench::test {

/// The commands with --game rotisserie.
class RotisserieTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Ran run(const QString& line) { return runLine(line + " --game rotisserie --json"); }

    QString write(const QString& name, const QByteArray& content) const {
        return '"' + writeFile(m_folder.filePath(name), content) + '"';
    }

    /// It searches with getOptions, which goes from taking all to taking one, as perfect does.
    static QByteArray searcher(const QByteArray& name) {
        return R"(import java.util.*;
class Memo { static Map<CombinatorialGame, Boolean> won = new HashMap<>(); }
class )" + name +
               R"( extends Player<RotisserieNim> {
  boolean isWon(CombinatorialGame game) {
    if (!Memo.won.containsKey(game)) Memo.won.put(game, game.getOptions(0).stream().anyMatch(o -> !isWon(o)));
    return Memo.won.get(game);
  }
  public RotisserieNim getMove(RotisserieNim position, int id) {
    CombinatorialGame move = null;
    for (CombinatorialGame option : position.getOptions(id)) if (!isWon(move = option)) break;
    return (RotisserieNim) move;
  }
  public String toString() { return "Deep " + getClass().getName(); }
})";
    }

private slots:
    void everyCommandNamesItsGame() {
        for (const QString& line :
             QStringList{"solve 3 5 7", "gauntlet", "odds", "audit take-all --piles 3",
                         "tournament perfect random --games 2"}) {
            const QJsonObject json = run(line).json();
            QCOMPARE(json["game"], "rotisserie");
            QVERIFY(!json["points"].isDouble());
            QCOMPARE(runLine(line + " --json").json()["game"], "tower");
        }
        const Ran misspelt = runLine("odds --game rotiserie");
        QCOMPARE(misspelt.status, 2);
        VERIFY_CONTAINS(misspelt.err, "Did you mean 'rotisserie'?");
    }

    void solveAndAuditGiveTheKnownAnswers() {
        QCOMPARE(run("solve 5 3").json()["winning"], true);
        QCOMPARE(run("solve 3 3").json()["winning"], false);
        QCOMPARE(run("solve 3 3").json()["take"], 1);
        const QJsonObject audit = run("audit leave-one --piles 4 --max-size 5").json();
        VERIFY_NEAR(audit["win_rate"].toDouble(), 0.649680534, 1e-9);
        QCOMPARE(audit.value("smallest_blunder")["tower"], "2 1 1");
        QCOMPARE(run("audit perfect").json()["blunders"], 0);
    }

    void aSeedGivesTheSameGamesHoweverTheyArePlayed() {
        const QString flags = " --seed 3 --games 3000 --right noisy-20";
        const QJsonValue wins =
            run("gauntlet --threads 1 --left take-all" + flags).json().value("left")["wins"];
        QVERIFY(wins.toInt() > 0);
        QCOMPARE(run("gauntlet --explain --left take-all" + flags).json().value("left")["wins"],
                 wins);
        const QString program =
            write("all.py", pythonPlayer("assert os.environ['PLAYBENCH_GAME'] == 'rotisserie'"));
        QCOMPARE(run("gauntlet --left " + program + flags).json().value("left")["wins"], wins);
    }

    void pastTheLimitTheSearchIsRefusedAndOthersStillPlay() {
        for (const QString& line :
             QStringList{"solve 9 9 9 9 9 9 9 9", "odds --left random --piles 8",
                         "audit take-all --piles 8 --sample 10", "gauntlet --piles 8",
                         "gauntlet --left take-all --piles 8 --explain",
                         "tournament perfect random --piles 8"}) {
            const Ran ran = run(line);
            QCOMPARE(ran.status, 2);
            VERIFY_CONTAINS(ran.err, "7 piles of 9");
        }
        QCOMPARE(run("gauntlet --left take-one --piles 100,000 --games 4").json()["games"], 4);
        QCOMPARE(run("tournament take-all random leave-one --max-size 200 --piles 2 --games 10")
                     .json()["standings"]
                     .toArray()
                     .size(),
                 3);
    }

    void aJavaPlayerOfAnyNamePlaysWithTheCoursesClasses() {
        const QJsonObject audit =
            run("audit --piles 4 --max-size 5 " + write("any/Thinker.java", searcher("Thinker")))
                .json();
        QCOMPARE(audit["name"], "Deep Thinker");
        QCOMPARE(audit["blunders"], 0);
        VERIFY_NEAR(audit["win_rate"].toDouble(), 0.894640476, 1e-9);

        const QString stays =
            write("stays/Stays.java", R"(public class Stays extends Player<RotisserieNim> {
  public RotisserieNim getMove(RotisserieNim position, int id) {
    PureQueue<Integer> piles = position.getPiles();
    if (piles.element() == 1) { piles.remove(); piles.remove(); }
    return new RotisserieNim(new Integer[] {2, 0, 1});
  }
  public String toString() { return new RotisserieNim(new int[] {3, 5, -1, 7}).toString(); }
})");
        const Ran wrong = run("audit --piles 2 --max-size 2 " + stays);
        QCOMPARE(wrong.json()["name"],
                 "A Rotisserie Nim position: Next Pile --> 3 5 7 <-- Last Pile");
        VERIFY_CONTAINS(wrong.out, "[2, 1] (front first), which is not one move away");
        VERIFY_CONTAINS(wrong.out, "NoSuchElementException");
    }

    void aPlayerForTheOtherGameIsToldSo() {
        VERIFY_CONTAINS(run("audit " + write("tower/TowerNimPlayer.java", javaPlayer())).err,
                        "is written for Tower Nim, so it cannot play Rotisserie Nim");
        write("queue/Thinker.java", searcher("Thinker"));
        for (const QString& path : QStringList{"queue/Thinker.java", "queue"}) {
            VERIFY_CONTAINS(runPlaybench({"gauntlet", "--left", m_folder.filePath(path)}).err,
                            "--game rotisserie");
        }
        write("class/ann/Ann.java", searcher("Ann"));
        write("class/bob/TowerNimPlayer.java", javaPlayer());
        write("class/cat/src/Cat.java", searcher("Cat"));
        const QString line =
            "tournament --piles 3 --games 20 \"" + m_folder.filePath("class") + '"';
        const QJsonObject json = run(line).json();
        QCOMPARE(json["standings"].toArray().size(), 2);
        QCOMPARE(json["not_playing"][0]["reason"], "is written for Tower Nim");
        QCOMPARE(runLine(line + " --json").json()["not_playing"][0]["reason"],
                 "is written for Rotisserie Nim");
    }

    void eachStarterPlaysItsOwnGameAndNoOther() {
        for (const QString& language : QStringList{"python", "java", "cpp"}) {
            if (language == "cpp") {
                SKIP_ON("windows", "There is no C++ compiler.");
            }
            const QString folder = m_folder.filePath(language);
            const QString player =
                '"' +
                run("new-player " + language + " \"" + folder + '"').json()["player"].toString() +
                '"';
            VERIFY_CONTAINS(readFile(folder + "/README.md"), "goes to the back");
            VERIFY_NEAR(run("audit --piles 2 " + player).json()["win_rate"].toDouble(), 0.389938236,
                        1e-9);
            const Ran other = runLine("gauntlet --games 2 --left " + player);
            VERIFY_CONTAINS(other.out + other.err, "is written for Rotisserie Nim");
        }
    }
};

PLAYBENCH_TEST(RotisserieTest)

} // namespace playbench::test

#include "RotisserieTest.moc"
