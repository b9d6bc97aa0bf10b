#include "models/engine/files/FileName.h"

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/platform/Platform.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace playbench::test {

class FileNameTest : public QObject {
    Q_OBJECT

private slots:
    void whatWindowsRefusesIsChanged() {
        for (const auto& [wanted, legal] : {std::pair<QString, QString>{"CON", "CON_"},
                                            {"nul.tar.gz", "nul_.tar.gz"},
                                            {"Com1 .txt", "Com1_ .txt"},
                                            {"LPT²", "LPT²_"},
                                            {"10:30", "10_30"},
                                            {"etc.", "etc_"},
                                            {"a/b\\c?", "a_b_c_"},
                                            {"Connie", "Connie"},
                                            {"COM10", "COM10"},
                                            {"Zoë 日本.csv", "Zoë 日本.csv"}}) {
            QCOMPARE(legalFileName(wanted), legal);
        }
    }

    void anyTextBecomesAFileOfThatName() {
        const QStringList parts{"CON", "aux", "COM1", ".", " ",  ":",
                                "é",   "\\",  "/",    "*", "\t", "a"};
        const QTemporaryDir folder;
        QRandomGenerator random(1);
        for (int attempt = 0; attempt < 300; ++attempt) {
            QString wanted;
            for (int left = random.bounded(1, 5); left > 0; --left) {
                wanted += parts[random.bounded(parts.size())];
            }
            const QString name = legalFileName(wanted);
            QCOMPARE(legalFileName(name), name);
            QFile file(folder.filePath(name));
            QVERIFY2(file.open(QIODevice::WriteOnly), qUtf8Printable(name));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {name});
            QVERIFY(file.remove());
        }
    }

    void capitalsDoNotHideAnInputWhereTheyMeanNothing() {
        const QTemporaryDir folder;
        const QString said = refusal([&] {
            refuseOverwriting({{folder.filePath("CLASS.zip"), "the marks"}},
                              {{folder.filePath("class.zip"), "the download"}});
        });
        QCOMPARE(said.contains("would replace the download"),
                 platform::conventions().fileNames == Qt::CaseInsensitive);
    }

    void teamsKeepApart() {
        std::vector<Submission> teams(3);
        teams[0].team = "Con";
        teams[1].team = "con:";
        teams[2].team = "Con.";
        QCOMPARE(fileNamesOf(teams), (QStringList{"Con_", "con_-2", "Con_-3"}));
    }
};

PLAYBENCH_TEST(FileNameTest)

} // namespace playbench::test

#include "FileNameTest.moc"
