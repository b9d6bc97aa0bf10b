#include "tests/fuzz/ParserProperties.h"
#include "tests/support/Program.h"

namespace playbench::test {

/// Replays the fuzzer's starting points and all that it has found.
class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data() {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QFileInfo>("input");
        for (const auto& [name, property] : parserProperties()) {
            const QString parser = QString::fromStdString(name);
            const QDir folder(PLAYBENCH_SOURCE "/tests/fuzz/inputs/" + parser);
            QVERIFY(!folder.isEmpty());
            for (const QFileInfo& input : folder.entryInfoList(QDir::Files)) {
                QTest::newRow(qPrintable(parser + '/' + input.fileName())) << parser << input;
            }
        }
    }

    void keepsItsPromises() {
        QFETCH(QString, parser);
        QFETCH(QFileInfo, input);
        const ParserProperty accepts = parserProperties().at(parser.toStdString());
        QCOMPARE(accepts(readFile(input.filePath()).toStdString()),
                 !input.fileName().startsWith("refused-"));
    }
};

PLAYBENCH_TEST(ParserTest)

} // namespace playbench::test

#include "ParserTest.moc"
