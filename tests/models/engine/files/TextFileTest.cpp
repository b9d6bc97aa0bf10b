#include "models/engine/formats/TextFile.h"

#include "models/engine/java/JavaSource.h"
#include "tests/support/Program.h"

#include <QStringEncoder>
#include <rapidcheck.h>

namespace playbench::test {

class TextFileTest : public QObject {
    Q_OBJECT

    static QString anyLine() {
        const std::vector<QString> parts{"a", ",", " ", "é", "Маша", "明", "🎃"};
        QString line = "x";
        for (int count = *rc::gen::inRange(0, 9); count > 0; --count) {
            line += parts.at(*rc::gen::inRange<std::size_t>(0, parts.size()));
        }
        return line;
    }

    static QString anyLineEnd() { return QStringList{"\n", "\r\n", "\r"}[*rc::gen::inRange(0, 3)]; }

private slots:
    void unicodeReadsAsItWasWritten() {
        QVERIFY(rc::check([] {
            const QString text = anyLine() + anyLineEnd() + "\uFFFD" + anyLine();
            RC_ASSERT(decodeText(text.toUtf8()).toStdString() == text.toStdString());
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                const QByteArray bytes =
                    QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
                RC_ASSERT(decodeText(bytes).toStdString() == text.toStdString());
            }
        }));
    }

    void aByteOfAnotherEncodingIsRefusedWithItsLine() {
        QVERIFY(rc::check([](bool endsTheFile) {
            const QString end = anyLineEnd();
            const int line = *rc::gen::inRange(1, 30);
            QString before = anyLine();
            for (int i = 1; i < line; ++i) {
                before += end + anyLine();
            }
            const QByteArray bytes = before.toUtf8() +
                                     static_cast<char>(*rc::gen::inRange(0x80, 0x100)) +
                                     (endsTheFile ? QByteArray() : (end + anyLine()).toUtf8());
            const QString said = refusal([&] { decodeText(bytes); });
            RC_ASSERT(said.contains(QString("line %1 ").arg(line)));
            RC_ASSERT(said.contains("save it as CSV UTF-8"));
        }));
    }

    void noEncodingIsGuessed() {
        const QByteArray windows1251 = "name\n\xCC\xE0\xF8\xE0\n";
        VERIFY_CONTAINS(refusal([&] { decodeText(windows1251); }), "not UTF-8 text: line 2 ");
        const QByteArray noMark = QStringEncoder(QStringConverter::Utf16LE).encode(u"name\n");
        VERIFY_CONTAINS(refusal([&] { decodeText(noMark); }), "not UTF-8 text: line 1 ");
        const QByteArray halfAPair = QByteArray::fromHex("feff 000a d83c 0061");
        VERIFY_CONTAINS(refusal([&] { decodeText(halfAPair); }), "line 2 ");
    }

    void aPipeInAnotherEncodingIsRefusedAtItsLine() {
        const Ran ran =
            runPlaybench({"compare"}, "1 orange =? 1 orange\n1 ros\xE9 apple =? 1 ros\xE8 apple\n");
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "Equal\n");
        VERIFY_CONTAINS(ran.err, "Line 2: It is not UTF-8");
    }

    void aStrayByteInJavaCostsOnlyItself() {
        QCOMPARE(JavaSource("A.java", "/* é \xE9*/ s = \"\xF0\"; // \xE9").text,
                 "/* é \uFFFD*/ s = \"\uFFFD\"; // \uFFFD");
    }
};

PLAYBENCH_TEST(TextFileTest)

} // namespace playbench::test

#include "TextFileTest.moc"
