#include "tests/support/Lab.h"

#include <QRandomGenerator>

namespace playbench::test {

/// A failed test's message names the real cause.
class FailureWordsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCauseHasItsOwnWords() {
        const Lab lab("messages");
        lab.handIn("space", "Sign.java", "\"Open\"", "\"Open \"");
        lab.handIn("short", "Sign.java", "row <= count", "row < count");
        lab.handIn("narrow", "Sign.java", "width = 4", "width = 3");
        lab.handIn("long", "Sign.java", "return 7", "return 7L");
        lab.handIn("static", "Sign.java", "width = 4", "width = Integer.parseInt(\"four\")");
        lab.handIn("renamed", "Sign.java", "word()", "Word()");
        lab.handIn("latin", "Sign.java", "static int width", "// caf\xe9\n static int width");
        lab.handIn("name", "Sign.java", "width", "gr\xf6\xdf_e");
        lab.handIn("literal", "Sign.java", "width = 4", "width = \"caf\xe9\".length()");
        const Ran ran = lab.grade({"--reports", lab.path("reports")});
        auto found = resultsOf(ran);
        QCOMPARE(found["space"],
                 "60: word: The sign greets: Expected \"Open\"; actual: \"Open \". They first "
                 "differ at character 5: expected the end, and found a space. Last call: "
                 "Sign.java:4, in word. Mind the spelling.");
        QCOMPARE(readFile(lab.path("reports/space.html")).count("The sign greets"), 1);
        VERIFY_CONTAINS(found["short"], "Expected \"This is row 60\"; actual: no more lines. They "
                                        "first differ in line 60.");
        VERIFY_CONTAINS(found["narrow"], "One high. Expected 4; actual: 3. Expected 8; actual: 6.");
        VERIFY_CONTAINS(found["long"], "Expected 7 (Integer); actual: 7 (Long).");
        QCOMPARE(found["static"].count("block threw NumberFormatException: For input string: "
                                       "\"four\". See Sign.java:2."),
                 4);
        VERIFY_CONTAINS(found["renamed"], "needs something that your code does not have");
        VERIFY_CONTAINS(found["renamed"], "Yours is spelt Word");
        for (const char* team : {"static", "renamed"}) {
            QVERIFY(!found[team].contains("Mind the spelling"));
        }
        QCOMPARE(found["latin"], "100: ");
        QCOMPARE(found["name"], "100: ");
        VERIFY_CONTAINS(found["literal"], "100: Sign.java:2 has a letter in quotes that could not");

        writeFile(lab.path("lab/exercise.json"),
                  lab.text("exercise.json").split('[').front() + "[\"Sign.java\"]}");
        found = resultsOf(lab.grade({"--reports", lab.path("by-test")}));
        VERIFY_CONTAINS(found["space"], "75: SignTest.word: The sign greets: Expected");
        for (const QString team : {"space", "renamed", "latin"}) {
            QCOMPARE(readFile(lab.path("by-test/" + team + ".html")).count("The sign greets"), 1);
        }
    }

    void textsThatDifferAreNeverShownAlike_data() {
        QTest::addColumn<QByteArray>("test");
        QTest::addColumn<QByteArray>("assertions");
        QTest::newRow("JUnit 4") << QByteArray("org.junit.Test") << QByteArray("org.junit.Assert");
        QTest::newRow("JUnit 5") << QByteArray("org.junit.jupiter.api.Test")
                                 << QByteArray("org.junit.jupiter.api.Assertions");
    }

    void textsThatDifferAreNeverShownAlike() {
        QFETCH(const QByteArray, test);
        QFETCH(const QByteArray, assertions);
        const QByteArrayList pieces{"a",    "word", " ",          "\\t",         "\\n",    "\\r",
                                    "\\\"", ">",    "expected:<", "> but was:<", "\\u00a0"};
        constexpr int pairs = 80;
        QRandomGenerator random(23);
        const auto piece = [&] { return pieces[random.bounded(pieces.size())]; };
        QByteArray source = "public class Pairs {";
        for (int number = 0; number < pairs; ++number) {
            QByteArrayList parts(random.bounded(1 << (number % 11)));
            std::ranges::generate(parts, piece);
            QByteArrayList longer = parts;
            longer.insert(random.bounded(parts.size() + 1), piece());
            if (number % 2 == 0) {
                std::swap(parts, longer);
            }
            source += "@" + test + " public void t" + QByteArray::number(number) + "() { " +
                      assertions + ".assertEquals(\"" + parts.join() + "\", Echo.of(\"" +
                      longer.join() + "\")); }\n";
        }
        const Lab lab;
        writeFile(lab.path("lab/Pairs.java"), source + '}');
        writeFile(lab.path("lab/exercise.json"),
                  R"({"format": "playbench-exercise", "version": 1, "files": ["Echo.java"]})");
        writeFile(lab.path("class/echo/Echo.java"),
                  "public class Echo { static String of(String text) { return text; } }");
        const QRegularExpression shown(
            "^([^:]*): Expected (.*); actual: (.*?)\\.( They first differ .*)? Last call");
        qsizetype told = 0;
        const QJsonValue row = lab.grade().json().value("submissions")[0];
        for (const QString& problem : row["problems"].toVariant().toStringList()) {
            const QRegularExpressionMatch match = shown.match(problem);
            QVERIFY2(match.hasMatch() && problem.size() < 900, qPrintable(problem));
            const bool looksAlike = match.captured(2).simplified().remove(' ') ==
                                    match.captured(3).simplified().remove(' ');
            QVERIFY2(!looksAlike || match.hasCaptured(4), qPrintable(problem));
            told += match.captured(1).count("Pairs.");
        }
        QCOMPARE(told, pairs);
    }
};

PLAYBENCH_TEST(FailureWordsTest)

} // namespace playbench::test

#include "FailureWordsTest.moc"
