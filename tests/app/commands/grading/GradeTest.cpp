#include "models/engine/java/Jdk.h"
#include "tests/support/Classwork.h"

namespace playbench::test {

/// A whole class, each team with one known fault or quirk. At (5, 9) a right stack earns 75, and a
/// take-all player 20.
class GradeTest : public QObject {
    Q_OBJECT

    struct Expected {
        QJsonValue total;
        QString problem;
    };

    QTemporaryDir m_folder;
    Files m_download;
    QMap<QString, Expected> m_expected;
    QMap<QString, QJsonObject> m_marks;
    QJsonObject m_json;

    void handIn(const QString& team, const QJsonValue& total, const QString& problem,
                const QByteArray& zip) {
        m_download[QString("%1_%2_77_%3Project3.zip")
                       .arg(team.toLower())
                       .arg(1000 + m_download.size())
                       .arg(team)] = zip;
        m_expected[team] = {total, problem};
    }

    void withStack(const QString& team, const QJsonValue& total, const QString& problem,
                   const QList<std::pair<QByteArray, QByteArray>>& edits) {
        handIn(team, total, problem, zipOf(projectOf(team + "Project3/", javaStack(edits))));
    }

    void withPlayer(const QString& team, const QJsonValue& total, const QString& problem,
                    const QByteArray& body, const QByteArray& members = "") {
        handIn(team, total, problem,
               zipOf(projectOf(team + "Project3/", javaStack(), javaPlayer(body, members))));
    }

    Ran grade(const QStringList& more = {}) {
        Ran ran = runPlaybench(QStringList{"grade", m_folder.filePath("class.zip"), "--marking",
                                           m_folder.filePath("marking.json"), "--json"} +
                               more);
        m_json = ran.json();
        for (const auto entry : m_json["submissions"].toArray()) {
            m_marks[entry.toObject()["team"].toString()] = entry.toObject();
        }
        return ran;
    }

    void addStackFaults() {
        const QByteArray equality = "items.equals(((PureStack<?>) other).items)";
        const QByteArray list = "List<E> items = new ArrayList<>()";
        withStack("Right", 95, "", {});
        withStack("Overload", 84, "equals(PureStack) does not override equals(Object)",
                  {{"equals(Object", "equals(PureStack<E>"},
                   {"NoSuchElementException(\"peek", "IllegalStateException(\"peek"}});
        withStack("Peeky", 88, "peek removes the element",
                  {{"return items.get(", "return items.remove("}});
        withStack("Fifo", 81, "Expected \"B\"; actual: \"A\"",
                  {{"items.add(item)", "items.add(0, item)"}});
        withStack("Capacity", 80, "push: Expected a stack that holds 11",
                  {{"items.add(item)", "if (items.size() < 10) items.add(item)"}});
        withStack("Misnamed", 80, "there is no push(E)", {{"void push", "void add"}});
        withStack("NoPop", 85, "there is no pop()", {{"E pop()", "E remove()"}});
        withStack("Inverted", 85, "isEmpty: Expected true", {{"size() == 0", "size() != 0"}});
        withStack("Identity", 75, "Elements are compared with ==; use equals.",
                  {{equality, "items.size() == ((PureStack<?>) other).items.size() && "
                              "java.util.stream.IntStream.range(0, items.size()).allMatch(i -> "
                              "items.get(i) == ((PureStack<?>) other).items.get(i))"}});
        withStack("Text", 75, "compares text",
                  {{equality, "items.toString().equals(((PureStack<?>) other).items.toString())"}});
        withStack("Emptier", 75, "equals removed elements",
                  {{"return other instanceof PureStack && " + equality + ';',
                    "boolean same = other instanceof PureStack && " + equality +
                        "; items.clear(); return same;"}});
        withStack("ReadyMade", 85, "PureStack.java:7 uses java.util.Stack",
                  {{list, "List<E> items = new java.util.Stack<>()"}});
        withStack("Deque", {}, "uses a Deque",
                  {{list, list + "; Object spare = new java.util.ArrayDeque<E>()"}});
        withStack("Sized", 85,
                  "fields:", {{list, list + "; public PureStack(int size) {} int unused"}});
        withStack("Looper", 85, "did not return",
                  {{"return items.size() == 0;", "while (true) {}"}});
        withStack(
            "Quitter", 92, "System.exit",
            {{"throw new NoSuchElementException(\"pop on an empty stack\")", "System.exit(1)"}});
        withStack("AllEqual", 75, "equals: Expected false", {{" && " + equality, ""}});
        withStack(
            "Shared", 65, "All stacks share one static field (items)",
            {{"private final " + list, "private static List<Object> items = new ArrayList<>()"},
             {"return items.remove", "return (E) items.remove"},
             {"return items.get", "return (E) items.get"}});
        withStack("Counting", 95, "", {{list, list + "; static int made; { made++; } int unused"}});
        withStack("ByValue", 88, "remove(Object) takes out the first equal element",
                  {{"return items.remove(items.size() - 1);",
                    "E top = peek(); items.remove(top); return top;"}});
        withStack("WrongThrow", 92, "That is the wrong exception",
                  {{"NoSuchElementException(\"pop", "IllegalStateException(\"pop"}});
        withStack("BlindCast", 87, "cannot be cast to class PureStack. Test with instanceof",
                  {{"other instanceof PureStack && ", ""}});
        for (const QByteArray iterator :
             {"return null;", "while (true) {}", "items.clear(); return items.iterator();"}) {
            withStack(
                "Collection" + QString::number(iterator.size()), 95, "",
                {{"PureStack<E> {",
                  "PureStack<E> extends java.util.AbstractCollection<E> { public int "
                  "size() { return items.size(); } public java.util.Iterator<E> iterator() { " +
                      iterator + " }"}});
        }
        withStack(
            "AlwaysThrows", 85, "It must throw only when",
            {{"return items.remove(items.size() - 1);", "throw new NoSuchElementException();"}});
        withStack("Private", 85, "there is no pop(), only a private pop()",
                  {{"public E pop", "private E pop"}});
        withStack("Peak", 85, "there is no peek(), only peak()", {{"E peek", "E peak"}});
        withStack("NotGeneric", {}, "is not generic",
                  {{"PureStack<E> {", "PureStack {"},
                   {"PureStack<?>", "PureStack"},
                   {"<E>", "<Object>"},
                   {"E ", "Object "}});
        handIn("Heir", {}, "inherits its push, pop or peek from LinkedList",
               zipOf(projectOf("HeirProject3/",
                               "public class PureStack<E> extends java.util.LinkedList<E> {}")));
        withStack("Abstract", {}, "is abstract", {{"public class", "public abstract class"}});
        withStack("Casting", 75, "compares text",
                  {{equality, "String.join(\" \", (List<String>) items).equals(String.join(\" \", "
                              "(List<String>) ((PureStack<?>) other).items))"}});
        withStack("Unfillable", {}, "without a working push",
                  {{"items.add(item);", ""},
                   {"private final " + list, "private static class Box<T> { " +
                                                 QByteArray(list).replace("<E>", "<T>") +
                                                 "; } private final Box<E> box = new Box<>()"},
                   {"items.", "box.items."},
                   {".items)", ".box.items)"}});
        withStack("Renamed", {}, "under another name", {{"PureStack", "MyStack"}});
    }

    void addCompileErrors() {
        const std::pair<QByteArray, QByteArray> ownIsEmpty{"if (items.isEmpty())",
                                                           "if (isEmpty())"};
        const auto withMember = [](const QByteArray& member) {
            return std::pair<QByteArray, QByteArray>{"    public int hashCode",
                                                     member + " public int hashCode"};
        };
        handIn("Todo", 20, "holds no class", zipOf(projectOf("TodoProject3/", "// TODO")));
        handIn("Empty", 20, "holds no class", zipOf(projectOf("EmptyProject3/", "")));
        withStack("Typo", 85, "isEmpty: It does not compile",
                  {{"return items.size() == 0;", "/* TODO */"}});
        withStack(
            "Bool", 85,
            "isEmpty: It does not compile (PureStack.java:27: cannot find symbol: class bool)",
            {{"boolean isEmpty", "bool isEmpty"}, ownIsEmpty});
        withStack("Untyped", 85, "isEmpty: It does not compile",
                  {{"boolean isEmpty", "isEmpty"}, ownIsEmpty});
        withStack("Twice", 85, "already defined",
                  {withMember("public boolean isEmpty() { return true; }"), ownIsEmpty});
        withStack("NoImport", 75, "add 'import java.util.NoSuchElementException;'",
                  {{"import java.util.NoSuchElementException;", ""},
                   {"pop() {", "pop() throws NoSuchElementException {"}});
        withStack("OpenBrace", 80, "push: It does not compile",
                  {{"items.add(item);\n    }", "items.add(item);"}});
        withStack("Swallower", 85, "isEmpty: It does not compile",
                  {{"== 0;\n    }", "== 0;"},
                   {"public boolean equals", "@Override public boolean equals"}});
        withStack("QuietSwallower", {}, "cannot be tested until that part is fixed",
                  {{"== 0;\n    }", "== 0;"},
                   {"public boolean equals", "boolean equals"},
                   {"(Object other)", "(PureStack<E> other)"}});
        withStack("Nameless", 85, "there is no peek()", {{"E peek()", "E ()"}});
        withStack("Misspelt", {}, "under another name",
                  {{"class PureStack", "class PureStak"}, withMember("PureStack() {}")});
        withStack("LastBrace", 20, "reached end of file",
                  {{"hashCode();\n    }\n}", "hashCode();\n    }"}});
        withStack("Garbled", 20, "PureStack.java does not compile",
                  {{"import java.util.List;", ""}});
        withStack("BadHelper", 80, "push: It needs check, which does not compile",
                  {withMember("void check() { oops; }"), {"items.add(", "check(); items.add("}});
        withStack("BadStart", {}, "It needs the constructor",
                  {withMember("PureStack() { oops; }")});
        withStack("Promised", 85, "peek: It does not compile",
                  {{"public class PureStack<E>",
                    "interface Lifo<E> { E peek(); } public class PureStack<E> implements Lifo<E>"},
                   {"E peek() {", "E top() {"}});
        withStack("Tester", 95, "marked without main",
                  {withMember("public static void main(String[] a) { new Gone().run(); }")});
        withStack("UsesCourse", 95, "",
                  {withMember(
                      "public static void main(String[] a) { new TowerNim(new PureStack<>()); }")});
        const bool hasJava21 = findJdk().version.section('.', 0, 0).toInt() >= 21;
        withStack("Newer", hasJava21 ? 95 : QJsonValue(), hasJava21 ? "" : "may need Java 21",
                  {{"items.remove(items.size() - 1)", "items.removeLast()"}});
        withStack("NotNewer", 85, "pop: It does not compile",
                  {{"items.remove(items.size() - 1)", "\"\".removeLast()"}});
        withPlayer("BadMove", 75, "player, wins: TowerNimPlayer.java does not compile", "oops;");
        withPlayer("OwnMethod", 75, "the course's PureStack, not yours", "piles.size();");
        withPlayer("BadName", 85, "player: TowerNimPlayer.java does not compile", "",
                   "public String toString() { return 1; }");
    }

    void addArrayFaults() {
        const QByteArray right = R"(import java.util.*;
public class PureStack<E> {
    private Object[] slots = new Object[4];
    private int size = 0;
    public void push(E item) {
        if (size + 1 >= slots.length) slots = Arrays.copyOf(slots, 2 * slots.length);
        slots[size++] = item;
    }
    public E pop() { if (size == 0) throw new NoSuchElementException(); return (E) slots[--size]; }
    public E peek() { if (size == 0) throw new NoSuchElementException(); return (E) slots[size - 1]; }
    public boolean isEmpty() { return size == 0; }
    public boolean equals(Object other) {
        return other instanceof PureStack && Arrays.equals(Arrays.copyOf(slots, size),
            Arrays.copyOf(((PureStack<?>) other).slots, ((PureStack<?>) other).size));
    }
})";
        const auto withArray = [&](const QString& team, int total, const QString& problem,
                                   const QByteArray& before, const QByteArray& after) {
            handIn(team, total, problem,
                   zipOf(projectOf(team + "Project3/", QByteArray(right).replace(before, after))));
        };
        withArray("Skipper", 80, "push puts it where neither", "[size++]", "[++size]");
        withArray("Uncounted", 80, "push: Expected a stack that holds 2", "[size++]", "[size]");
        withArray("PopsAbove", 88, "pop: Expected \"A\"", "[--size]", "[size--]");
        withArray("BothAbove", 81, "pop, peek: Expected \"A\"", "(E) slots[", "(E) slots[1 + ");
    }

    void addChainFault() {
        handIn("Unlinked", 80, "push: Expected a stack that holds 2",
               zipOf(projectOf("UnlinkedProject3/", R"(import java.util.*;
public class PureStack<E> {
    private class Node { final E item; Node next; Node(E item) { this.item = item; } }
    private Node top;
    public void push(E item) { top = new Node(item); }
    public E pop() { E item = peek(); top = top.next; return item; }
    public E peek() { if (top == null) throw new NoSuchElementException(); return top.item; }
    public boolean isEmpty() { return top == null; }
    List<E> all() { List<E> all = new ArrayList<>(); for (Node n = top; n != null; n = n.next) all.add(n.item); return all; }
    public boolean equals(Object other) { return other instanceof PureStack && all().equals(((PureStack<?>) other).all()); }
})")));
    }

    void addPlayerFaults() {
        withPlayer("Perfect", 110, "",
                   "PureStack<Integer> rest = new TowerNim(piles).getPiles(); int ones = 0; while "
                   "(!rest.isEmpty() && rest.peek() == 1) { rest.pop(); ones++; }"
                   " if (top > 1 && (ones % 2 == 0) != rest.isEmpty()) piles.push(1);");
        withPlayer("Dice", 75, "TowerNimPlayer.java:5 uses randomness (Math.random)",
                   "java.util.function.DoubleSupplier d = () -> Math.random(); d.getAsDouble();");
        withPlayer("Lister", 75, "TowerNimPlayer.java:8 calls getOptions", "look(position);",
                   "void look(TowerNim p) { p.getOptions(0); }");
        withPlayer("Borrower", 75, "provided TowerNimPerfectPlayer",
                   "if (top > 0) return new TowerNimPerfectPlayer().getMove(position, 0);");
        withPlayer("Innocent", 95, "",
                   "/* Math.random() getOptions */ position.hasOption(0, position);",
                   "static java.util.Random r = new java.util.Random(); static Player<TowerNim> "
                   "foe = new RandomPlayer<>();"
                   " public static void main(String[] a) { r.nextInt(); new "
                   "java.util.Stack<Long>(); foe.getMove(null, 0).getOptions(0); }");
        withPlayer("Slipper", 85, "NoSuchElementException at TowerNimPlayer.java:5",
                   "if (top == 1 && piles.toString().contains(\"[9, 9, 9, 9]\")) new "
                   "PureStack<Long>().pop();");
        withPlayer(
            "Course", 95, "",
            "if (!position.toString().matches(\"A Stack Nim position: Next Pile --> (\\\\d )+<-- "
            "Last Pile\") "
            "|| !toString().equals(\"A \" + TowerNim.getName() + \" player.\")) return null;",
            "static String who(Referee<TowerNim> r) { return r.getPlayerName(0) + "
            "r.getPlayerRole(1) + "
            "r.getCurrentPlayerName() + r.getCurrentPlayerRole() + r.gauntlet(1)[2]; }");
        withPlayer("SlowStart", 95, "", "",
                   "long sum; { for (long i = 0; i < 750000000L; i++) sum += i ^ (sum >> 3); }");
        withPlayer("Exiter", 75, "given up", "System.exit(0);");
        withPlayer("Clock", {}, "two different answers",
                   "if (top > 1 && (System.nanoTime() >> 9) % 2 == 0) piles.push(1);");
    }

    void addPackaging() {
        const QByteArray head = "\xEF\xBB\xBFpackage edu.nim;\r\n";
        const QByteArray good = zipOf(projectOf("CutProject3/"));
        handIn("Root", 95, "folder named RootProject3", zipOf(projectOf("")));
        handIn("Ide", 95, "folder named",
               zipOf(projectOf("Ide\\src\\edu\\nim\\", head + javaStack(),
                               "package edu.nim; // caf\xE9\n" + javaPlayer("Helper.go();")) +
                     Files{{"Ide/src/Helper.java", "class Helper { static void go() {} }"},
                           {"Ide/src/Tester.java", "class Tester { oops"},
                           {"Ide/src/TowerNim.java", "class TowerNim {}"},
                           {"Ide/bin/PureStack.class", "old"},
                           {"__MACOSX/Ide/._PureStack.java", "junk"},
                           {"Ide/src/._TowerNimPlayer.java", "junk"}}));
        handIn("Half", 75, "TowerNimPlayer.java is missing",
               zipOf({{"HalfProject3/PureStack.java", javaStack()}}));
        handIn("Notepad", {}, "there is a PureStack.java.txt",
               zipOf({{"NotepadProject3/PureStack.java.txt", javaStack()},
                      {"NotepadProject3/TowerNimPlayer.java", javaPlayer()}}));
        handIn("NoSuffix", {}, "there is a PureStack.",
               zipOf({{"NoSuffixProject3/PureStack", javaStack()},
                      {"NoSuffixProject3/TowerNimPlayer.java", javaPlayer()}}));
        handIn("Junit", 95, "marked without the import of org.junit.Test",
               zipOf(projectOf("JunitProject3/",
                               "import org.junit.Test; import static org.junit.Assert.*;\n" +
                                   javaStack())));
        handIn("Importer", 95, "",
               zipOf(projectOf("ImporterProject3/", javaStack(),
                               "package nim;\nimport static nim.CombinatorialGame.LEFT;\n" +
                                   javaPlayer("top += LEFT;"))));
        handIn("Nested", 95, "",
               zipOf(projectOf(
                   "NestedProject3/",
                   "package nim;\nimport nim.PureStack.Node;\n" +
                       javaStack({{"PureStack<E> {", "PureStack<E> { static class Node {}"}}))));
        handIn("Neighbour", 95, "",
               zipOf(projectOf("NeighbourProject3/", javaStack(),
                               "package nim;\nimport nim.TowerNim.PositionBuilder;\n" +
                                   javaPlayer("new PositionBuilder(1, 1);"))));
        handIn(
            "Qualified", 95, "folder named",
            zipOf({{"stacks/PureStack.java",
                    "package stacks;" + javaStack({{"new ArrayList<>", "new lists.Own<>"},
                                                   {"(PureStack<?>)", "(stacks.PureStack<?>)"}})},
                   {"lists/Own.java",
                    "package lists; public class Own<E> extends java.util.ArrayList<E> {}"},
                   {"TowerNimPlayer.java", javaPlayer()}}));
        handIn("PackagedDice", 75, "calls getOptions",
               zipOf(projectOf("PackagedDiceProject3/", javaStack(),
                               "package mine; import course.*;" +
                                   javaPlayer("position.getOptions(0);"))));
        handIn("OneFile", 95, "",
               zipOf({{"OneFileProject3/PureStack.java",
                       javaStack() + javaPlayer().replace("public class", "class")}}));
        Files crowded = projectOf("src/CrowdedProject3/");
        for (int file = 0; file < 21'000; ++file) {
            crowded["node_modules/" + QString::number(file)] = "";
        }
        handIn("Crowded", 95, "", zipOf(crowded));
        handIn("Partial", {}, "Part of the upload could not be read",
               zipOf(projectOf("PartialProject3/") +
                     Files{{"z-newer.zip", good.left(good.size() / 2)}}));
        handIn("Twins", {}, "differing versions of PureStack",
               zipOf(projectOf("TwinsProject3/") +
                     Files{{"old/PureStack.java", javaStack({{"== 0", "< 1"}})}}));
        handIn("Cut", {}, "cut short", good.left(good.size() / 2));
        handIn("Locked", {}, "encrypted", zipOf(projectOf(""), "secret"));
        handIn("Climber", {}, "points outside its folder", zipOf(projectOf("../")));
        handIn("Linker", {}, "is a link", zipOf(projectOf("", "->elsewhere")));
        handIn("Bomb", {}, "larger than 1 MiB", zipOf(projectOf("", QByteArray(20 << 20, ' '))));
        handIn("=<b>Ö", 95, "", zipOf(projectOf("=<b>ÖProject3/")));
        handIn("AndersonAndLee", 95, "", zipOf(projectOf("AndersonAndLeeProject3/")));
        m_download["lee_LATE_5_6_AndersonAndLeeProject3-1.zip"] =
            zipOf(projectOf("AndersonAndLeeProject3/"));
        m_download["loose_LATE_8_1_PureStack-1.java"] = javaStack();
        m_download["loose_LATE_8_2_TowerNimPlayer.java"] = javaPlayer();
        m_expected["loose"] = {95, "folder named"};
        m_download["lee_LATE_5_7_README.pdf"] = "an afterthought";
        m_download["van der berg_9_9_VanDerBergProject3.zip"] =
            zipOf(projectOf("VanDerBergProject3/"));
        m_expected["VanDerBerg"] = {95, ""};
        m_download["syllabus.txt"] = "not a submission";
    }

private slots:
    void initTestCase() {
        addStackFaults();
        addCompileErrors();
        addArrayFaults();
        addChainFault();
        addPlayerFaults();
        addPackaging();
        writeFile(m_folder.filePath("class.zip"), zipOf(m_download));
        const Ran ran = grade({"--piles", "5", "--max-size", "9", "--seed", "424242", "--move-time",
                               "5000", "--budget", "300"});
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
    }

    void eachTeamGetsItsMark_data() {
        QTest::addColumn<QString>("team");
        for (const QString& team : m_expected.keys()) {
            QTest::newRow(qUtf8Printable(team)) << team;
        }
    }

    void eachTeamGetsItsMark() {
        QFETCH(QString, team);
        // Many of these teams differ only in how they packed the same work.
        QStringList sentences = m_marks.value(team)["problems"].toVariant().toStringList();
        sentences.removeIf([](const QString& text) { return text.startsWith("Identical to"); });
        const QString problems = sentences.join('\n');
        QVERIFY2(m_marks.value(team)["total"] == m_expected[team].total,
                 QJsonDocument(m_marks.value(team)).toJson(QJsonDocument::Compact));
        VERIFY_CONTAINS(problems, m_expected[team].problem);
        QCOMPARE(problems.isEmpty(), m_expected[team].problem.isEmpty());
    }

    void everyFileIsAccountedFor() {
        QCOMPARE(m_marks.keys(), m_expected.keys());
        QCOMPARE(m_json["passed_over"].toArray(), QJsonArray{"syllabus.txt"});
        QCOMPARE(m_marks["AndersonAndLee"]["members"].toArray(), (QJsonArray{"Anderson", "Lee"}));
        QCOMPARE(m_marks["AndersonAndLee"]["students"].toArray().size(), 2);
        QCOMPARE(m_marks["AndersonAndLee"]["late"].toBool(), false);
        QCOMPARE(m_marks["loose"]["late"].toBool(), true);
        VERIFY_NEAR(m_marks["Right"]["win_rate"].toDouble(), 0.760897424, 1e-9);
    }

    void decisionsSurviveGradingAgainAndReachTheExports() {
        QJsonObject marking =
            QJsonDocument::fromJson(readFile(m_folder.filePath("marking.json"))).object();
        marking["teams"] = QJsonObject{
            {"Deque",
             QJsonObject{
                 {"overrides", QJsonObject{{"fields", QJsonObject{{"points", 7.5},
                                                                  {"comment", "<i>half</i>"}}}}}}},
            {"Partial", QJsonObject{{"accept", true}}},
            {"Twins",
             QJsonObject{
                 {"use", QJsonArray{m_marks["Twins"]["uploads"].toArray().first().toString() +
                                    "/old/PureStack.java"}}}}};
        writeFile(m_folder.filePath("marking.json"), QJsonDocument(marking).toJson());
        QCOMPARE(grade({"--csv", m_folder.filePath("marks.csv"), "--reports",
                        m_folder.filePath("reports")})
                     .status,
                 0);
        QCOMPARE(m_marks["Deque"]["total"].toDouble(), 92.5);
        QCOMPARE(m_marks["Twins"]["total"].toDouble(), 95.0);

        QCOMPARE(m_marks["Partial"]["total"].toDouble(), 95.0);

        const QString csv = readFile(m_folder.filePath("marks.csv"));
        VERIFY_CONTAINS(csv, "\r\n'=<b>Ö,");
        VERIFY_CONTAINS(csv, "AndersonAndLee,Anderson; Lee,");
        QCOMPARE(QDir(m_folder.filePath("reports")).entryList(QDir::Files).size(),
                 m_expected.size());
        VERIFY_CONTAINS(readFile(m_folder.filePath("reports/Deque.html")), "&lt;i&gt;half");
        VERIFY_CONTAINS(readFile(m_folder.filePath("reports/Fifo.html")),
                        "s.push(&quot;A&quot;)\ns.push(&quot;B&quot;)\ns.pop()\nexpected");
        const QString root = readFile(m_folder.filePath("reports/Root.html"));
        VERIFY_CONTAINS(root, "Java " + m_json["java"].toString("?"));
        QVERIFY(!root.contains("Identical")); // it would name other teams
        const QByteArray secret = readFile(m_folder.filePath("reports/Slipper.html"));
        QVERIFY(!secret.contains("424242") && !secret.contains("9 9"));
    }
};

PLAYBENCH_TEST(GradeTest)

} // namespace playbench::test

#include "GradeTest.moc"
