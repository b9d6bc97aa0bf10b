#include "models/engine/java/Jdk.h"
#include "models/platform/Platform.h"
#include "tests/support/Classwork.h"

namespace playbench::test {

/// Leave to run with no sandbox, the luck in a mark, and tournaments.
class SubmissionRunsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString zip(const QString& name, const QByteArray& player) const {
        return writeFile(m_folder.filePath(name + "Project3.zip"),
                         zipOf(projectOf("", javaStack(), player)));
    }

    static QByteArray named(const QByteArray& name) {
        return "public String toString() { return \"" + name + "\"; }";
    }

private slots:
    void withoutBubblewrapItSaysSoAndNeedsLeave() {
        const QMap<QString, QString> bare{{"PATH", m_folder.path()}, {"JAVA_HOME", findJdk().home}};
        const QStringList grade{"grade", zip("Plain", javaPlayer()), "--piles", "2"};
        const Ran refused = finish(*startPlaybench(grade, bare));
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, platform::conventions().whyNoBubblewrap);
        VERIFY_CONTAINS(refused.err, "Nobody can reach 98%");
        QCOMPARE(finish(*startPlaybench(grade + QStringList{"--no-sandbox"}, bare)).status, 0);
    }

    void playGoesOnUntilLuckCannotSetTheMark() {
        const QString team = zip("Lucky", javaPlayer());
        for (const char* seed : {"1", "2", "3"}) {
            const QJsonObject json = runPlaybench({"grade", team, "--games", "2", "--seed", seed,
                                                   "--budget", "300", "--json"})
                                         .json();
            QCOMPARE(json["submissions"][0]["points"]["wins"], 5);
        }
    }

    /// Outside the sandbox, this player can leave a mark each time it starts to play.
    void gradingSparesTheTournamentItsAudit() {
        const QString mark = m_folder.filePath("played");
        const QString team = zip("Marker", javaPlayer("if (!marked) marked = new java.io.File(\"" +
                                                          mark.toUtf8() + "\").mkdir();",
                                                      "static boolean marked;"));
        const QStringList flags{"--no-sandbox", "--piles", "2", "--max-size", "3"};
        QCOMPARE(runPlaybench(QStringList{"grade", team} + flags).status, 0);
        QVERIFY(QDir().rmdir(mark));
        const QJsonObject json =
            runPlaybench(QStringList{"tournament", team, "take-all", "--json"} + flags).json();
        QCOMPARE(json["standings"][1]["rank"], 1);
        QVERIFY(!QFile::exists(mark));
    }

    /// As when a system clears its temporary folder. Here it is the stack that does it.
    void losingOurOwnFilesInMidCheckCostsNoPoints() {
        const QByteArray clearer =
            "static { new java.io.File(\"harness.jar\").delete(); "
            "new java.io.File(\"playbench/EqualsCheck.class\").delete(); } public void push";
        const QString team =
            writeFile(m_folder.filePath("SweptProject3.zip"),
                      zipOf(projectOf("", javaStack({{"public void push", clearer}}))));
        const QJsonObject json = runPlaybench({"grade", team, "--no-sandbox", "--piles", "5",
                                               "--max-size", "9", "--threads", "1", "--json"})
                                     .json();
        QCOMPARE(json["submissions"][0]["total"], 95);
    }

    /// The Java host sends answers in batches, and those before a loop or an exit must still
    /// arrive.
    void aJavaBreakdownFallsOnItsOwnTower() {
        for (const QByteArray breakdown : {"System.exit(3);", "while (top > 0) {}"}) {
            const QString team =
                zip("Stuck",
                    javaPlayer("if (position.toString().contains(\"> 2 3 2 <\")) " + breakdown));
            const QJsonObject json = runPlaybench({"audit", team, "--piles", "3", "--max-size", "3",
                                                   "--threads", "1", "--json"})
                                         .json();
            QCOMPARE(json["illegal"], 1);
            QCOMPARE(json["evidence"][0]["tower"], "2 3 2");
            QCOMPARE(json["restarts"], 4); // each side once, and once more alone
        }
    }

    void equalPlayersTieUnderTheirOwnNames() {
        const QString folder = m_folder.filePath("class/");
        writeFile(folder + "a_1_1_AProject3.zip",
                  zipOf(projectOf("", javaStack(), javaPlayer("", named("Greedy")))));
        writeFile(
            folder + "b_2_2_BProject3.zip",
            zipOf(projectOf("", javaStack(),
                            javaPlayer("if (top > 1) piles.push(top - 1);", named("Greedy")))));
        writeFile(folder + "c_3_3_CProject3.zip",
                  zipOf(projectOf("", javaStack(), javaPlayer("oops"))));
        writeFile(folder + "d_4_4_DProject3.zip",
                  zipOf(projectOf("", javaStack(), javaPlayer("", "TowerNimPlayer(int size) {}"))));
        const QStringList command{"tournament", folder, "take-all", "perfect", "random", "take-one",
                                  "--games",    "400",  "--seed",   "1",       "--json"};
        const QJsonObject json = runPlaybench(command).json();
        QMap<QString, QJsonObject> rows;
        for (const auto row : json["standings"].toArray()) {
            rows[row.toObject()["name"].toString()] = row.toObject();
            QCOMPARE(row.toObject()["games"].toInt(), 2000);
        }
        QCOMPARE(json["standings"][0]["name"], "perfect");
        QCOMPARE(json["left_out"], 2);
        QCOMPARE(json["not_playing"][0],
                 (QJsonObject{{"team", "C"}, {"reason", "does not compile"}}));
        VERIFY_CONTAINS(json["not_playing"][1]["reason"].toString(), "needs a constructor");
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows["Greedy"]["rank"].toInt(-1), rows["take-all"]["rank"].toInt());
        QCOMPARE(rows["Greedy (2)"]["wins"].toInt(-1), rows["take-one"]["wins"].toInt());
        QCOMPARE(runPlaybench(command + QStringList{"--threads", "1"}).json(), json);
        QCOMPARE(runLine("tournament perfect").status, 0);
        QCOMPARE(runLine("tournament").status, 2);
    }
};

PLAYBENCH_TEST(SubmissionRunsTest)

} // namespace playbench::test

#include "SubmissionRunsTest.moc"
