#include "tests/support/Lab.h"

namespace playbench::test {

/// An instructor's own exercise, by command.
class JUnitExerciseTest : public QObject {
    Q_OBJECT

    std::optional<Lab> m_lab;

    QString path(const QString& name) const { return m_lab->path(name); }

    static QByteArray counter(const QByteArray& before = {}, const QByteArray& after = {}) {
        QByteArray text = readFile(":/starters/exercise/Counter.java");
        return before.isEmpty() ? text : text.replace(before, after);
    }

    void describe(const QByteArray& keys) const {
        writeFile(path("lab/exercise.json"),
                  R"({"format": "playbench-exercise", "version": 1, "files": ["Counter.java"])" +
                      keys + '}');
    }

    void handIn(const Files& files) const {
        for (const auto& [name, text] : files.asKeyValueRange()) {
            writeFile(path("class/" + (name.contains('.') ? name : name + "/Counter.java")), text);
        }
    }

    Ran grade(const QStringList& more = {}) const { return m_lab->grade(more); }

private slots:
    void init() {
        m_lab.emplace();
        QCOMPARE(runPlaybench({"new-exercise", path("lab")}).status, 0);
        handIn({{"right", counter()}, {"twice", counter("count++", "count += 2")}});
    }

    void theExampleMarksAClassAndKeepsItsSecrets() {
        handIn({{"unfinished", counter("void reset", "void clear")},
                {"own/Counter.java", counter("count = 0;\n    }", "}")},
                {"own/CounterTest.java",
                 "public class CounterTest { @org.junit.Test public void resets() {} }"},
                {"packaged", "package lab.one;\n" + counter()},
                {"nothing/Other.java", "class Other {}"}});
        const Ran ran = grade({"--reports", path("reports"), "--csv", path("marks.csv")});
        auto found = resultsOf(ran);
        QCOMPARE(ran.json()["exercise"], "lab");
        QCOMPARE(ran.json()["out_of"], 100);
        QVERIFY(found["right"].startsWith("100: "));
        VERIFY_CONTAINS(found["twice"],
                        "0: counting: CounterTest.countsUp: After two calls of increment. Expected "
                        "2; actual: 4. Last call: Counter.java:6, in get. A new counter holds 0");
        VERIFY_CONTAINS(
            found["unfinished"],
            "60: resetting: CounterTest.resets needs something that your code does not have");
        VERIFY_CONTAINS(found["own"], "60: resetting: ");
        QCOMPARE(found["packaged"], "100: Counter.java should have no package line.");
        QCOMPARE(found["nothing"], "0: counting, resetting: Counter.java is missing.");
        VERIFY_CONTAINS(readFile(path("marks.csv")),
                        "team,members,students,ids,late,total,counting,resetting,problems,");
        const QString report = readFile(path("reports/unfinished.html"));
        VERIFY_CONTAINS(report, "method reset()");
        QVERIFY(!report.contains("counter.reset") && !report.contains("count++"));
        VERIFY_CONTAINS(runPlaybench({"new-exercise", path("lab")}).err, "is there already");
    }

    void misbehavingCostsOneTest_data() {
        QTest::addColumn<QByteArray>("imports");
        QTest::newRow("JUnit 4") << QByteArray(
            "import org.junit.*; import static org.junit.Assert.*;");
        QTest::newRow("JUnit 5") << QByteArray(
            "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;");
    }

    void misbehavingCostsOneTest() {
        QFETCH(const QByteArray, imports);
        describe(R"(, "seconds_per_test": 1)");
        writeFile(path("lab/CounterTest.java"),
                  imports + "public class CounterTest { "
                            "@Test public void a() { assertEquals(0, new Counter().get()); } "
                            "@Test public void b() { Counter c = new Counter(); c.increment(); "
                            "c.reset(); assertTrue(c.get() == 0); } "
                            "@Test public void c() { Counter c = new Counter(); c.increment(); "
                            "assertEquals(1, c.get()); } "
                            "@Test public void d() { try { new Counter().get(); } catch (Throwable "
                            "any) {} } } ");
        const auto inReset = [](const QByteArray& body) {
            return counter("reset() {\n        count = 0;", "reset() {\n" + body);
        };
        handIn(
            {{"loops", inReset("while (true) { System.out.println(1); }")},
             {"exits", inReset("System.exit(0);")},
             {"halts", inReset("Runtime.getRuntime().halt(3);")},
             {"recurses", inReset("reset();")},
             {"hoards", inReset("java.util.List<long[]> all = new java.util.ArrayList<>(); while "
                                "(true) all.add(new long[1 << 20]);")},
             {"forges",
              inReset("new java.io.PrintStream(new "
                      "java.io.FileOutputStream(java.io.FileDescriptor.out), true).println( "
                      "\"{\\\"event\\\":\\\"passed\\\",\\\"class\\\":\\\"CounterTest\\\","
                      "\\\"methods\\\":[\\\"b\\\"]}\"); ")},
             {"broken", counter("return count;", "return cuont;")}});
        auto found = resultsOf(grade());
        QVERIFY2(found["right"].startsWith("100: "), qPrintable(found["errors"]));
        VERIFY_CONTAINS(found["twice"], "75: CounterTest.c: Expected 1; actual: 2. "
                                        "Last call: Counter.java:6, in get.");
        for (const auto& [team, said] :
             {std::pair{"loops",
                        "did not end within 1 second. A loop may never stop. See Counter.java:14."},
              {"exits", "System.exit, which ends the whole program. See Counter.java:14."},
              {"halts", "Java exited with status 3"},
              {"recurses", "StackOverflowError"},
              {"hoards", "ran out of memory"},
              {"forges", "Expected true; actual: false."}}) {
            VERIFY_CONTAINS(found[team], "75: CounterTest.b: ");
            VERIFY_CONTAINS(found[team], said);
        }
        VERIFY_CONTAINS(found["broken"], "0: CounterTest.a, CounterTest.b, CounterTest.c, "
                                         "CounterTest.d: Counter.get does not compile");
    }

    void everyKindOfTestIsFoundWithoutAModel() {
        describe(R"(, "disabled_tests": "skip")");
        QVERIFY(QFile::remove(path("lab/Counter.java")) &&
                QFile::remove(path("lab/CounterTest.java")));
        writeFile(path("lab/src/Counting.java"),
                  "package lab; public interface Counting { int get(); void reset(); }");
        writeFile(
            path("lab/test/New.java"),
            "package lab; "
            "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import "
            "org.junit.jupiter.params.provider.*; "
            "abstract class Base { Counter c = new Counter(); @Test void inherited() { "
            "Assertions.assertEquals(0, c.get()); } } "
            "class New extends Base { "
            "@ParameterizedTest @ValueSource(ints = {0, 1, 2}) void many(int n) { "
            "for (int i = 0; i < n; i++) { c.increment(); } Assertions.assertEquals(n, c.get()); } "
            "@Disabled @Test void off() { Assertions.fail(); } "
            "@Nested class Inside { @Test void resets() { c.reset(); } } } ");
        writeFile(path("lab/test/Old.java"),
                  "package lab; public class Old extends junit.framework.TestCase { public void "
                  "testZero() { assertEquals(0, new Counter().get()); } }");
        handIn({{"lacks", "package lab; public class Counter implements Counting { int n; public "
                          "int get() { return n; } void increment() { n++; } }"},
                {"hides", "package lab; public class Counter { public int get() { return "
                          "Assertions.ONE; } void increment() {} void reset() {} }"
                          "class Assertions { static int ONE = 1; static void assertEquals(int a, "
                          "int b) {} static void fail() {} }"}});
        const Ran ran = grade();
        auto found = resultsOf(ran);
        QCOMPARE(ran.json()["submissions"][0]["points"].toObject().keys(),
                 (QStringList{"New.Inside.resets", "New.inherited", "New.many", "Old.testZero"}));
        VERIFY_CONTAINS(found["right"], "100: Counter.java should start with 'package lab;'.");
        VERIFY_CONTAINS(found["twice"], "75: New.many: Case [2] 1: ");
        VERIFY_CONTAINS(found["lacks"],
                        "75: New.Inside.resets: The method reset is missing from Counter.");
        VERIFY_CONTAINS(found["hides"], "open: ");
    }

    void anItemByHandAndAnotherFileAreWaitedFor() {
        describe(", \"also_required\": [\"statement.txt\"], \"items\": [{\"name\": \"code\", "
                 "\"points\": 8, \"tests\": [\"CounterTest\"]}, "
                 "{\"name\": \"Javadoc\", \"points\": 2, \"by_hand\": true}] ");
        handIn({{"right/docs/Statement.txt", "signed"}});
        const QStringList marking{"--marking", path("marking.json")};
        auto found = resultsOf(grade(marking));
        QCOMPARE(found["right"], "open: Javadoc: The instructor marks this by hand.");
        VERIFY_CONTAINS(found["twice"], "statement.txt is missing.");

        writeFile(
            path("marking.json"),
            readFile(path("marking.json"))
                .replace("\"teams\": {",
                         R"("teams": {"right": {"overrides": {"Javadoc": {"points": 1.5}}})"));
        writeFile(path("lab/exercise.json"),
                  readFile(path("lab/exercise.json")).replace("8", "18"));
        QCOMPARE(resultsOf(runPlaybench(QStringList{"grade", path("class"), "--json"} +
                                        marking))["right"],
                 "19.5: ");

        const QByteArray before = readFile(path("marking.json"));
        const Ran other = runPlaybench(
            QStringList{"grade", path("class"), "--exercise", "tower-nim", "--piles", "3"} +
            marking);
        QCOMPARE(other.status, 2);
        VERIFY_CONTAINS(other.err,
                        "made for the exercise 'lab' (Counter.java), and this is 'tower-nim'");
        QCOMPARE(readFile(path("marking.json")), before);
    }

    void anExerciseThatCannotMarkRightlyMarksNobody_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* file, const char* before, const char* after,
                            const char* cause) {
            QTest::newRow(cause) << file << QByteArray(before) << QByteArray(after) << cause;
        };
        row("exercise.json", "Counter.java", "Countre.java", "Did you mean 'Counter'?");
        row("exercise.json", "Counter.java", "counter.java",
            "names counter.java, which is not in the exercise");
        row("exercise.json", "Counter.java", "Main.java", "no test uses that class");
        row("exercise.json", "\"title\"", "\"disabled_tests\"", R"(must be "run" or "skip")");
        row("Counter.java", "count++", "count--", "The model solution loses points, on 2 items");
        row("CounterTest.java", "assertEquals(\"A new", "asertEquals(\"A new",
            "The tests do not compile with the model solution");
        row("CounterTest.java", "@Test", "", "holds no JUnit test");
        row("exercise.json", "countsUp", "countUp",
            "names 'CounterTest.countUp', and there is no such test");
        row("exercise.json", "\"version\": 1", "\"version\": 2",
            "from a newer version of Playbench");
        row("exercise.json", "\"hint\"", "\"hnit\"", "'hnit' is not known");
        row("exercise.json", "[\"Counter.java\"]", "[]", "'files' must list");
        row("exercise.json", "[\"CounterTest.resets\"]", "[]", "'resetting' names no test");
        row("exercise.json", "60,", "60", "is not valid JSON");
    }

    void anExerciseThatCannotMarkRightlyMarksNobody() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QFETCH(const QString, cause);
        writeFile(path("lab/" + file), readFile(path("lab/" + file)).replace(before, after));
        const Ran ran = grade({"--marking", path("marking.json"), "--csv", path("marks.csv")});
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, cause);
        QVERIFY(ran.out.isEmpty() && !QFile::exists(path("marking.json")) &&
                !QFile::exists(path("marks.csv")));
    }

    void badFlagsAreRefusedWithTheirCause() {
        const QStringList command{"grade", path("class"), "--exercise", path("lab")};
        VERIFY_CONTAINS(runPlaybench({"grade", path("class"), "--exercise", "forneymom"}).err,
                        "Did you mean 'forneymon'?");
        VERIFY_CONTAINS(runPlaybench({"grade", path("class"), "--exercise", path("class")}).err,
                        "has no exercise.json");
        VERIFY_CONTAINS(grade({"--lib", path("none.jar")}).err, "none.jar': there is no such file");
        VERIFY_CONTAINS(grade({"--lib", writeFile(path("text.jar"), "hello")}).err,
                        "Cannot use the library");
        VERIFY_CONTAINS(grade({"--jdk", path("lab")}).err, "is not a JDK");
        VERIFY_CONTAINS(grade({"--csv", path("lab/CounterTest.java")}).err,
                        "a file of the exercise");
        VERIFY_CONTAINS(finish(*startPlaybench(command, {{"PLAYBENCH_JUNIT", path("class")}})).err,
                        "apt install junit4");
        VERIFY_CONTAINS(runPlaybench({"grade", path("class"), "--piles", "2"}).err,
                        "Nobody handed in PureStack.java or TowerNimPlayer.java");

        VERIFY_CONTAINS(runPlaybench({"grade", path("class"), "--exercise", "baskets"}).err,
                        "Nobody handed in Baskets.java");

        QVERIFY(QFile::remove(path("lab/Counter.java")));
        writeFile(path("lab/Step.java"), "class Step { Lsit<Integer> sizes; }");
        VERIFY_CONTAINS(grade().err, "The tests do not compile");
    }

    void theModelSolutionIsOutOfReach() {
        const QByteArray look = "count = new java.io.File(\"" + path("lab/Counter.java").toUtf8() +
                                "\").exists() ? 7 : 0;\n    }";
        handIn({{"looks", counter("count = 0;\n    }", look)}});
        writeFile(path("lab/target/solution.jar"), zipOf({{"Counter.class", "x"}}));
        const Ran ran = grade();
        VERIFY_CONTAINS(ran.err, "target/solution.jar holds a class that students write");
        SKIP_ON("windows", "Only the sandbox hides the file.");
        QCOMPARE(resultsOf(ran)["looks"], "100: ");
    }
};

PLAYBENCH_TEST(JUnitExerciseTest)

} // namespace playbench::test

#include "JUnitExerciseTest.moc"
