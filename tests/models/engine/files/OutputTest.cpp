#include "models/engine/files/OutputFile.h"
#include "models/engine/formats/Csv.h"
#include "tests/support/Program.h"

namespace playbench::test {

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    void csvQuotesAndDefusesText() {
        QCOMPARE(csvRow({"Lee, Jr.", "say \"hi\"", "", "a\nb"}),
                 "\"Lee, Jr.\",\"say \"\"hi\"\"\",,\"a\nb\"\r\n");
        QCOMPARE(csvRow({"=1+1", "+a", "-a", "@a", "'a", "a=b"}), "'=1+1,'+a,'-a,'@a,''a,a=b\r\n");
        QCOMPARE(csvRow({-0.25, std::uint64_t{1234567}}), "-0.25,1234567\r\n");
    }

    void anUncommittedFileLeavesTheOldOne() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.csv"), "old");
        OutputFile(path).write("new");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"a.csv"});
        OutputFile file(path);
        file.write("new");
        file.commit();
        QCOMPARE(readFile(path), "new");
    }
};

PLAYBENCH_TEST(OutputTest)

} // namespace playbench::test

#include "OutputTest.moc"
