#include "models/engine/formats/JsonSyntax.h"

#include "tests/support/Program.h"

#include <rapidcheck.h>

namespace playbench::test {

class JsonSyntaxTest : public QObject {
    Q_OBJECT

    /// Texts that look like the mistakes, but are none inside quotes.
    static QString anyText() {
        const QStringList parts{"a",  "//", "/*", "#",  "“", "”", "'",
                                ",}", "]",  "\"", "\\", ":", "\n"};
        QString text = ""; // Qt 6.8.2 can crash when it looks for a null key in a QJsonObject.
        for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
            text += parts[*rc::gen::inRange<qsizetype>(0, parts.size())];
        }
        return text;
    }

    static QJsonObject anyObject(int depth) {
        QJsonObject object;
        for (int count = *rc::gen::inRange(1, 4); count > 0; --count) {
            const QJsonValue inner = depth > 0 ? QJsonValue(anyObject(depth - 1)) : -1.5e-30;
            const QJsonArray values{anyText(), true, QJsonValue(), inner, QJsonArray{inner, inner}};
            object[anyText()] = values[*rc::gen::inRange<qsizetype>(0, values.size())];
        }
        return object;
    }

    static std::string causeIn(const QByteArray& text) {
        return refusal([&] { parseJson(text); }).toStdString();
    }

private slots:
    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("line 2 has a trailing comma, before a closing }") << "{\n\"a\": 1,\n\n}";
        QTest::newRow("line 1 has a trailing comma, before a closing ]") << "{\"a\": [1,\n]}";
        QTest::newRow("line 2 has a curly quote") << "{\n“a”: 1}";
        QTest::newRow("line 3 has a curly quote") << "{\n\n\"a\": \"b”,\n\"c\": 1}";
        QTest::newRow("line 1 has a curly quote") << "{\"a\": \"b”}\n";
        QTest::newRow("line 1 has a comment") << "// mine\n{}";
        QTest::newRow("line 2 has a comment") << "{\"a\": 1,\n/* \"b\": 2 */}";
        QTest::newRow("line 3 has a comment") << "{\n}\n# end";
        QTest::newRow("line 1 has single quotes") << "{'a': 1}";
        QTest::newRow("line 1 is missing a comma") << "{\"a\": 1\n\"b\": 2}";
        QTest::newRow("line 2 is missing a comma") << "[{},\n{}\n{}]";
        QTest::newRow("line 1 has 'True', which is not") << "{\"a\": True}";
        QTest::newRow("line 2 has 'b', which is not") << "{\"a\": 1,\nb: 2}";
        QTest::newRow("line 1 has an invisible character") << "{\"a\":\u00A01}";
        QTest::newRow("line 1 has a quote too few") << "{\"a\": \"b,\n\"c\": 1}";
        QTest::newRow("line 1 has a single backslash") << "{\"a\": \"C:\\Marks\"}";
        QTest::newRow("line 2 has a single backslash") << "{\"a\":\n\"C:\\users\"}";
        QTest::newRow("line 2 has an error") << "{\"a\":\n[1,,2]}";
        QTest::newRow("'a' is listed twice, the second time on line 2")
            << "{\"a\": {\"b\": 1},\n\"\\u0061\": 2}";
        QTest::newRow("It is empty") << " \n";
    }

    void aMistakeIsNamedWithItsLine() {
        QFETCH(const QString, text);
        VERIFY_CONTAINS(refusal([&] { parseJson(text.toUtf8()); }), QTest::currentDataTag());
    }

    void rightJsonIsNeverRefused() {
        QVERIFY(rc::check([](bool compact) {
            const QJsonDocument document(anyObject(3));
            const QByteArray text =
                document.toJson(compact ? QJsonDocument::Compact : QJsonDocument::Indented);
            RC_ASSERT(parseJson(text).toJson().toStdString() == document.toJson().toStdString());
        }));
    }

    void aMistakeIsFoundOnAnyLine() {
        QVERIFY(rc::check([] {
            QByteArrayList lines = QJsonDocument(anyObject(3)).toJson().trimmed().split('\n');
            const auto at = *rc::gen::inRange<qsizetype>(0, lines.size() - 1);
            const QByteArray line = lines[at];
            const auto told = [&](const QByteArray& changed, const QString& cause) {
                lines[at] = changed;
                return QString::fromStdString(causeIn(lines.join('\n')))
                    .contains(QString("line %1 %2").arg(at + 1).arg(cause));
            };
            RC_ASSERT(told(line + " // why", "has a comment"));
            if (line.endsWith(',')) {
                RC_ASSERT(told(line.chopped(1), "is missing a comma"));
            } else if (!line.endsWith('{') && !line.endsWith('[')) {
                RC_ASSERT(told(line + ',', "has a trailing comma"));
            } else if (line.endsWith('{')) {
                lines[at] = line + "\"twin\": 1, \"twin\": 2,";
                RC_ASSERT(causeIn(lines.join('\n')).starts_with("'twin' is listed twice"));
            }
        }));
    }

    void aFileIsCalledCutShortWhereverItEnds() {
        const QByteArray text = "{\"a\": [12, true, {\"b\": \"c\\\\d\\u00e9\"}],\n \"e\": null}";
        for (qsizetype size = 1; size < text.size(); ++size) {
            VERIFY_CONTAINS(QString::fromStdString(causeIn(text.first(size))), "cut short");
        }
    }
};

PLAYBENCH_TEST(JsonSyntaxTest)

} // namespace playbench::test

#include "JsonSyntaxTest.moc"
