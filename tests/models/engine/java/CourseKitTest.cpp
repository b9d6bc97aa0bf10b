#include "models/engine/java/JavaHarness.h"
#include "models/engine/process/Process.h"
#include "tests/support/OwnCode.h"

namespace playbench::test {

/// Our kit for the course's library, and a library of the user's in its place.
class CourseKitTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// What a Baskets prints, whose main has this expression.
    QString valueOf(const QByteArray& expression, const QStringList& libraries = {}) const {
        const QString work = writeFile(
            m_folder.filePath("work/Baskets.java"),
            "import comp1110.lib.*; import comp1110.universe.*; import static "
            "comp1110.lib.Functions.*;"
            "import static comp1110.universe.Image.*; import static comp1110.universe.Colour.*;"
            "class Baskets { void main() { System.out.print(" +
                expression + "); } }");
        StageSession session(StageCompiler().build(Stage::Baskets, {work, libraries}, {}), {});
        const JavaReply reply = session.call("baskets.checks.BasketsStage", "runMain", {""}, {});
        return reply.returned() ? reply.value.toString() : reply.message;
    }

    /// A library whose GetVersion gives "mine". Returns its class file.
    QString compileLibrary() const {
        const QString source = writeFile(m_folder.filePath("Functions.java"),
                                         "package comp1110.lib; public class Functions { public "
                                         "static String GetVersion() { return \"mine\"; } }");
        const QString folder = m_folder.filePath("library");
        QDir().mkpath(folder);
        runToEnd({findJdk().tool("javac"), {"-d", folder, source}}, std::chrono::minutes(1), {});
        return folder + "/comp1110/lib/Functions.class";
    }

private slots:
    /// The values are those of the course's own library.
    void whatIsEasyToGetWrongIsAsInTheCourse() {
        const QList<std::pair<QByteArray, QString>> cases{
            {R"(IndexOf("n", "banana"))", "2"},
            {R"(Replace("a", "o", "banana"))", "bonono"},
            {R"(Contains("banana", "nan"))", "true"},
            {R"(Fold((Integer n, String all) -> all + n, "", MakeList(1, 2, 3)))", "321"},
            {R"(FoldLeft((Integer n, String all) -> all + n, "", MakeList(1, 2, 3)))", "123"},
            {"Put(MakeConsMap(new Pair<>(4, 1)), 1, 4)",
             "Cons(Pair(1, 4), Cons(Pair(4, 1), Nil()))"},
            {"Length(Filter(n -> n == 1, BuildList(999, (Integer i) -> RandomNumber(0, 1))))", "0"},
            {"MakeHashMap(new Pair<>(2, 1), new Pair<>(2, 4))", "{2=1}"},
            {"GetWeekOfYear(GetDate(2022, 1, 1))", "0"},
            {"GetImageWidth(Circle(10, RED))", "20"},
            {"GetImageWidth(PlaceXY(Rectangle(101, 60, RED), Rectangle(21, 10, BLUE), 0, 0))",
             "101"},
            {"GetImagePinX(OverlayXY(Rectangle(101, 60, RED), Rectangle(21, 10, BLUE), -70, -50))",
             "130"},
            {"Intersects(Circle(10, RED), 0, 0, Circle(10, RED), 15, 15)", "false"}};
        QByteArrayList expressions;
        QStringList expected;
        for (const auto& [expression, value] : cases) {
            expressions << expression;
            expected << value;
        }
        QCOMPARE(valueOf(expressions.join(R"( + "|" + )")), '"' + expected.join('|') + '"');
    }

    void aFolderOfClassesComesBeforeTheKitIfJavaCanLoadIt() {
        const QString compiled = compileLibrary();
        QCOMPARE(valueOf("GetVersion()"), "\"2025S1-7\"");
        QCOMPARE(valueOf("GetVersion()", {m_folder.filePath("library")}), "\"mine\"");
        QCOMPARE(valueOf("GetVersion()", {m_folder.filePath("library/comp1110")}), "\"mine\"");
        writeFile(compiled,
                  readFile(compiled).replace(7, 1, "\x7f")); // for a Java far in the future
        QCOMPARE(valueOf("GetVersion()", {m_folder.filePath("library")}), "\"2025S1-7\"");
    }

    void aFolderThatIsNoLibraryIsRefused() {
        writeFile(m_folder.filePath("empty/notes.txt"), "");
        QVERIFY_THROWS_EXCEPTION(InputError, Jar(m_folder.filePath("empty")));
        writeFile(m_folder.filePath("empty/A.class"), "not a class");
        QVERIFY_THROWS_EXCEPTION(InputError, Jar(m_folder.filePath("empty")));
    }
};

PLAYBENCH_TEST(CourseKitTest)

} // namespace playbench::test

#include "CourseKitTest.moc"
