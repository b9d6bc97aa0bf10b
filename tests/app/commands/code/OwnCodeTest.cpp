#include "tests/support/OwnCode.h"
#include "models/engine/java/Jdk.h"

namespace playbench::test {

/// The check command, and halloween --code.
class OwnCodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString work(const QString& name, const QString& solution, const Edits& edits = {}) const {
        return writeWork(m_folder.filePath(name), solution, edits);
    }

private slots:
    void failuresComeInTheOrderToMendThem() {
        const QString mine = work("order/lab1", arrayStack,
                                  {{"count--;", "System.out.print(\"\\033[2Jpop\");"},
                                   {"return count == 0;", "return count == 0"}});
        const QJsonObject result =
            runPlaybench({"check", m_folder.filePath("order"), "--json"}).json();
        QCOMPARE(result["exercise"], "tower-nim");
        QCOMPARE(result["out_of"], 100);
        QCOMPARE(result["points"]["push"], 15);
        QStringList failures;
        for (const QJsonValue failure : result["failures"].toArray()) {
            failures << QString("%1 %2:%3 %4")
                            .arg(failure["item"].toString(), failure["file"].toString("null"))
                            .arg(failure["line"].toInt(-1))
                            .arg(failure["printed"].toString());
        }
        QCOMPARE(failures, (QStringList{"isEmpty lab1/PureStack.java:40 ",
                                        "pop lab1/PureStack.java:24 \uFFFD[2Jpop",
                                        "player null:-1 ", "wins null:-1 "}));

        const Ran text = runPlaybench({"check", mine + "/PureStack.java"});
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.out, ">   40 |         return count == 0\n");
        VERIFY_CONTAINS(text.out, "Your code printed:");
        VERIFY_CONTAINS(text.out, "3. player, wins");
    }

    void aRepositoryOfLabsIsOnePersonsWork() {
        work("labs/lab1", arrayStack);
        work("labs/lab2", modelCards);
        work("labs/lab3", modelBaskets, {{"view != Result.Worse", "true; System.out.print(view)"}});
        QCOMPARE(
            runPlaybench({"check", m_folder.filePath("labs"), "--exercise", "forneymon", "--json"})
                .json()["total"],
            100);
        const QJsonValue first =
            runPlaybench({"check", m_folder.filePath("labs"), "--exercise", "baskets", "--json"})
                .json()["failures"][0];
        QCOMPARE(first["item"], "house");
        QCOMPARE(first["file"], "lab3/Baskets.java");
        VERIFY_CONTAINS(first["printed"].toString(), "Worse");
    }

    void badInputIsRefusedWithItsCause() {
        writeFile(m_folder.filePath("other/Hello.java"), "class Hello {}");
        const QString broken = work("broken", modelBaskets,
                                    {{"public class Baskets {", "public class Baskets { int"}});
        const QString code = work("code", modelBaskets) + "/Baskets.java";
        for (const auto& [arguments, said] : QList<std::pair<QStringList, QString>>{
                 {{"check", m_folder.filePath("absent")}, "There is no file or folder"},
                 {{"check", m_folder.filePath("other")}, "--exercise"},
                 {{"check", code, "--exercise", "basket"}, "baskets"},
                 {{"halloween", "--code", m_folder.filePath("other")}, "Baskets.java is missing"},
                 {{"halloween", "--code", broken}, "Baskets.java:"},
                 {{"halloween", "--code", code, "--csv", code}, "your code"},
                 {{"halloween", "--lib", code}, "--code"}}) {
            const Ran ran = runPlaybench(arguments);
            VERIFY_CONTAINS(ran.err, said);
            QCOMPARE(ran.status, 2);
        }
    }

    void watchingChecksAgainOnEachSave() {
        const QString mine = work("watched", arrayStack, {{"return count == 0;", "return false;"}});
        const auto watcher = startPlaybench({"check", mine, "--watch", "--json"});
        const auto nextTotal = [&] {
            while (!watcher->canReadLine() && watcher->waitForReadyRead(300'000)) {
            }
            return QJsonDocument::fromJson(watcher->readLine())["total"].toInt();
        };
        QCOMPARE(nextTotal(), 65);
        work("watched", arrayStack);
        QCOMPARE(nextTotal(), 75);
        watcher->kill();
        watcher->waitForFinished();
    }

    void aNewerJdkIsPickedWhenTheWorkNeedsOne() {
        if (findJdk().feature() >= firstClasslessJava ||
            jdkWithFeature(firstClasslessJava, {}).isEmpty()) {
            QSKIP("It needs an old JDK as the usual one, and a new one beside it.");
        }
        const QString mine = work("classless", modelBaskets,
                                  {{"public class Baskets {", ""}, {"    }\n}", "    }"}});
        const QJsonObject picked = runPlaybench({"check", mine, "--json"}).json();
        QCOMPARE(picked["total"], 100);
        QVERIFY(picked["java"] != findJdk().version);
        QVERIFY(runPlaybench({"halloween", "--code", mine, "--rounds", "5", "--json"})
                    .json()["difference"]
                    .isNull());
        QVERIFY(runPlaybench({"check", mine, "--jdk", findJdk().home, "--json"})
                    .json()["total"]
                    .isNull());
    }

    void aTownRunsOnTheStudentsCode() {
        const auto town = [&](const QString& name, const Edits& edits) {
            return runPlaybench({"halloween", "--code", work(name, modelBaskets, edits), "--kids",
                                 "200", "--rounds", "300", "--seed", "1", "--json", "--history",
                                 m_folder.filePath(name + ".csv")});
        };
        const QJsonObject twoCoins =
            town("coins", {{"(!undecided || COIN.nextBoolean())",
                            "(!isIncomparable(viewOfA) || COIN.nextBoolean()) && "
                            "(!isIncomparable(viewOfB) || COIN.nextBoolean())"}})
                .json();
        QVERIFY(twoCoins["difference"].isNull());
        QCOMPARE(twoCoins["visits"], 60'000);
        const auto share = [&](const char* key) {
            return twoCoins["coins"][key]["swapped"].toDouble() /
                   twoCoins["coins"][key]["tossed"].toDouble();
        };
        VERIFY_NEAR(share("house"), 0.5, 0.1);
        VERIFY_NEAR(share("both_undecided"), 0.25, 0.1);

        const Ran stopped =
            town("stopped", {{"Result.Worse || viewOfB", "Result.Worse && viewOfB"}});
        QCOMPARE(stopped.status, 0);
        const QJsonObject result = stopped.json();
        QCOMPARE(result["difference"]["call"], "meetFriend");
        QCOMPARE(result["difference"]["round"], 1);
        VERIFY_CONTAINS(result["difference"]["message"].toString(),
                        "The rules: no swap. Your code: a swap.");
        QCOMPARE(result["rounds"], 0);
        QCOMPARE(result["visits"], 200);
        QCOMPARE(readFile(m_folder.filePath("stopped.csv")).count('\n'), 2);
    }

    void anAuditGivesThePointsThatMarkingWould() {
        const QString banned =
            work("banned", ":/starters/java",
                 {{"int take = 1;", "int take = position.getOptions(0).size();"}});
        const QJsonObject audit = runPlaybench({"audit", banned, "--piles", "3", "--json"}).json();
        QVERIFY(audit["win_rate"].toDouble() > 0.64);
        QCOMPARE(audit["points"], 0);
        QCOMPARE(audit["banned"][0], "TowerNimPlayer.java:14 calls getOptions, which is banned.");
        VERIFY_CONTAINS(runLine("audit take-all").out,
                        "A pile of 2 or more on one single stick: 8 towers, such as 2 1.");
    }

    void aPlayerThatAlwaysCrashesEndsTheAuditEarly() {
        const QString crashing =
            work("crashing", ":/starters/java", {{"int take = 1;", "int take = 1 / (top - top);"}});
        const QJsonObject audit =
            runPlaybench({"audit", crashing, "--piles", "7", "--json"}).json();
        QVERIFY(audit["given_up"].toBool());
        QVERIFY(audit["towers"].toInt() < 120'000);
        VERIFY_CONTAINS(audit["notes"][0].toString(), "forfeited on every position");
    }
};

PLAYBENCH_TEST(OwnCodeTest)

} // namespace playbench::test

#include "OwnCodeTest.moc"
