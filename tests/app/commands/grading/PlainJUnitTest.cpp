#include "models/engine/exercises/junit/JUnitJars.h"
#include "models/engine/exercises/junit/JUnitRun.h"
#include "tests/support/Lab.h"

namespace playbench::test {

/// A test behaves as it does under plain JUnit on the instructor's computer.
class PlainJUnitTest : public QObject {
    Q_OBJECT

    static QStringList lostBy(const Ran& ran, const QString& team) {
        QStringList lost;
        for (const QJsonValue row : ran.json()["submissions"].toArray()) {
            const QVariantMap points = row["points"].toObject().toVariantMap();
            for (const auto& [item, earned] : points.asKeyValueRange()) {
                if (row["team"] == team && earned.toDouble() == 0) {
                    lost << (earned.isNull() ? item + '?' : item);
                }
            }
        }
        return lost;
    }

private slots:
    void eachTeamHasItsOwnFolder_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("sandbox") << QStringList();
        QTest::newRow("no sandbox") << QStringList{"--no-sandbox"};
    }

    void eachTeamHasItsOwnFolder() {
        QFETCH(const QStringList, flags);
        const Lab lab("surroundings");
        lab.handIn("right", "Desk.java");
        lab.handIn("saves-nothing", "Desk.java", "Files.write(file,", "String.valueOf(");
        QDir(lab.path("")).mkdir("private", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const Ran ran = lab.grade(flags, {{"TZ", "Asia/Tokyo"}, {"TMPDIR", lab.path("private")}});
        QVERIFY2(resultsOf(ran)["right"] == "100: ", qPrintable(ran.err));
        QCOMPARE(lostBy(ran, "saves-nothing"), QStringList{"DeskTest.saves"});
        QVERIFY(!QFile::exists(lab.path("lab/words/saved.txt")));
        QVERIFY(QDir(lab.path("private")).isEmpty());
    }

    void aLimitThatIsMetIsNamed() {
        SKIP_ON("windows", "Only the sandbox has these limits.");
        const Lab lab("surroundings");
        lab.handIn("crowd", "Desk.java", "CountDownLatch everyone",
                   "threads *= 10; CountDownLatch everyone");
        lab.handIn("filler", "Desk.java", "\"saved\".getBytes()", "new byte[70 << 20]");
        auto found = resultsOf(lab.grade());
        VERIFY_CONTAINS(found["crowd"], "open: DeskTest.usesThreads: It could not start another "
                                        "thread. The limit is 2,000 threads.");
        VERIFY_CONTAINS(found["filler"], "open: DeskTest.saves: It had no more room for files.");
    }

    void dataIsListedOrRefused() {
        const Lab lab("surroundings");
        lab.handIn("right", "Desk.java");
        const QByteArray original = lab.text("exercise.json");
        const auto gradeWith = [&](const QByteArray& data) {
            writeFile(lab.path("lab/exercise.json"),
                      QByteArray(original).replace("\"words\"", data));
            return lab.grade();
        };
        VERIFY_CONTAINS(
            gradeWith("").err,
            "The exercise has words/two.txt, but tests get only the files that \"data\"");
        VERIFY_CONTAINS(gradeWith("\"words/too.txt\"").err, "Did you mean 'words/two.txt'?");
        VERIFY_CONTAINS(gradeWith("\"Desk.java\"").err, "could read the model solution");
        for (const char* outside : {"\".\"", "\"words/../..\"", "\"/etc\"", "\"\""}) {
            VERIFY_CONTAINS(gradeWith(outside).err, "inside the exercise's folder");
        }
        QVERIFY(QFile::remove(lab.path("lab/Desk.java")));
        QVERIFY(lostBy(gradeWith(""), "right").contains("DeskTest.readsData?"));
    }

    void classesCasesAndDisabledTestsCountAsInJUnit() {
        const Lab lab("lifecycle");
        lab.handIn("right", "Lamp.java");
        lab.handIn("never-off", "Lamp.java", "lit--;", "");
        lab.handIn("last-case", "Lamp.java", "20 * level", "20");
        lab.handIn("all-skipped", "Lamp.java", "return true", "return false");
        lab.handIn("blue", "Lamp.java", "white", "blue");
        Ran ran = lab.grade();
        QVERIFY2(resultsOf(ran)["right"] == "100: ", qPrintable(ran.err));
        QCOMPARE(lostBy(ran, "never-off"),
                 (QStringList{"New.Inner.switches", "New.switches", "Old.switches"}));
        QCOMPARE(lostBy(ran, "last-case"), (QStringList{"New.Alone.cases", "Old.Alone.cases"}));
        QCOMPARE(lostBy(ran, "all-skipped"), (QStringList{"New.Alone.cases?", "Old.Alone.cases?"}));
        QCOMPARE(lostBy(ran, "blue"), (QStringList{"New.Alone.disabled", "Old.Alone.disabled"}));

        lab.edit("Lamp.java", "white", "red");
        VERIFY_CONTAINS(lab.grade().err, "Disabled tests count too.");
        lab.edit("exercise.json", "\"run\"", "\"skip\"");
        QCOMPARE(resultsOf(lab.grade())["blue"], "100: ");
        lab.edit("exercise.json", ", \"disabled_tests\": \"skip\"", "");
        ran = lab.grade();
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, "are disabled: New.Alone.disabled, Old.Alone.disabled.");
    }

    void aTimeoutIsJudgedByTheTestsOwnTime() {
        using namespace std::chrono_literals;
        const Lab lab("timeouts");
        ExerciseFolder folder(lab.path("lab"));
        JavaCompiler compiler(librariesOf(folder, {}));
        const JUnitSuite suite(folder, compiler, Confinement::Sandboxed, {});
        const auto compile = [&](bool stretch) {
            return compiler.compileSuite(suite.filesWithModel(), suite.types,
                                         {.stretchTimeouts = stretch}, Confinement::Sandboxed, {});
        };
        TestResults results = runTests(compile(false), suite.tests, suite, {});
        QCOMPARE(results.size(), 5);
        for (TestResult& result : results) {
            QCOMPARE(result.ending, TestResult::Ending::Timeout);
            QCOMPARE(result.timeout.count(), 100);
            QVERIFY(result.dependsOnTiming());
            result.timeout = result.timeHeldUp = 1h; // as if it had only waited for a core
        }
        results.first().timeout = -1h; // but no run can be as quick as this
        retryTimeouts(results, [&] { return compile(true); }, suite, {});
        QCOMPARE(results.take(results.firstKey()).ending, TestResult::Ending::Timeout);
        for (const TestResult& result : results) {
            QCOMPARE(result.ending, TestResult::Ending::Passed);
        }
    }

    void aStudentsHelperCountsUnlessATestNeedsTheInstructors() {
        const Lab lab("helpers");
        QCOMPARE(runPlaybench({"new-exercise", lab.path("lab"), "--json"})
                     .json()
                     .value("exercise")["files"]
                     .toArray(),
                 QJsonArray{"Train.java"});
        QVERIFY(!QFile::exists(lab.path("lab/Counter.java")));
        const QString train = "src/main/java/Train.java";
        lab.handIn("alone", train);
        writeFile(lab.path("class/alone/proxy/Train.java"),
                  lab.text("src/test/java/proxy/Train.java"));
        lab.handIn("own-wagon", train, "last.seats", "last.chairs");
        lab.handIn("own-wagon", "src/main/java/Wagon.java", "seats", "chairs");
        lab.handIn("own-ticket", train, "last.seats", "0");
        lab.handIn("own-ticket", "src/main/java/Ticket.java", "= seat", "= 9");
        writeFile(lab.path("class/empty/Train.java"), "public class Train implements Vehicle {}");
        writeFile(lab.path("lab/old/Train.java"), "package old; class Train {}");
        const Ran ran = lab.grade();
        auto found = resultsOf(ran);
        QVERIFY2(found["alone"] == "100: ", qPrintable(ran.err));
        QCOMPARE(found["own-wagon"], "100: ");
        VERIFY_CONTAINS(found["own-ticket"], "50: TrainTest.books: Expected 9; actual: 0.");
        QCOMPARE(found["empty"],
                 "50: TrainTest.books: The methods add and book are missing from Train.");
        VERIFY_CONTAINS(ran.err, "methods only throw passes these tests: TrainTest.canBeMade.");
    }

    void theExercisesOwnJUnitComesFirst() {
        const Lab lab("lifecycle");
        const QByteArray own = zipOf({{"org/junit/runner/JUnitCore.class", "x"}});
        writeFile(lab.path("lab/lib/junit.jar"), own);
        writeFile(lab.path("lab/lib/another.jar"), zipOf({{"a/B.class", "x"}}));
        const auto firstJar = [&](ExerciseFolder& folder) {
            const JavaLibraries libraries = librariesOf(folder, {});
            return readFile(libraries.folder->filePath(libraries.names.front()));
        };
        // A part of JUnit 5 cannot run, alone or with parts of another version.
        const QByteArray part = zipOf({{"org/junit/jupiter/api/Test.class", "x"}});
        writeFile(lab.path("lab/lib/jupiter.jar"), part);
        ExerciseFolder both(lab.path("lab"));
        const QByteArray first = firstJar(both);
        QVERIFY(first != part && first.contains("org/junit/jupiter/api/Test.class"));
        VERIFY_CONTAINS(both.warnings.join(' '), "junit-platform-launcher");

        QVERIFY(QFile::remove(lab.path("lab/New.java")) &&
                QFile::remove(lab.path("lab/lib/jupiter.jar")));
        ExerciseFolder old(lab.path("lab"));
        QCOMPARE(firstJar(old), own);
    }

    void aDraftListsDataAndDisabledTests() {
        for (const auto& [name, key, value] :
             {std::tuple<QString, QString, QJsonValue>{"lifecycle", "disabled_tests", "run"},
              {"surroundings", "data", QJsonArray{"words/two.txt"}}}) {
            const Lab lab(name);
            VERIFY_CONTAINS(runPlaybench({"new-exercise", lab.path("lab")}).err,
                            "is there already");
            QVERIFY(QFile::remove(lab.path("lab/exercise.json")));
            VERIFY_CONTAINS(runPlaybench({"new-exercise", lab.path("lab")}).out, '"' + key + '"');
            QCOMPARE(QJsonDocument::fromJson(lab.text("exercise.json"))[key], value);
        }
    }
};

PLAYBENCH_TEST(PlainJUnitTest)

} // namespace playbench::test

#include "PlainJUnitTest.moc"
