#include "tests/support/Players.h"

namespace playbench::test {

/// No command's output replaces one of its inputs, or another output.
class OverwritingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QMap<QString, QByteArray> m_files;

    /// An @ stands for the folder.
    Ran run(const QString& line) const {
        return runPlaybench(QProcess::splitCommand(line).replaceInStrings("@", m_folder.path()));
    }

private slots:
    void initTestCase() {
        m_files = {{"roster.csv", "name,basket,preference,email\nAda,1 orange,apples,ada\n"},
                   {"my.town", readFile(PLAYBENCH_SOURCE "/tests/kept/town.json")},
                   {"player.py", pythonPlayer()},
                   {"helper.py", "pass"},
                   {"player.cpp", "#include \"moves.h\""},
                   {"moves.h", "int main() {}"},
                   {"TowerNimPlayer.java", javaPlayer()},
                   {"Helper.java", "class Helper {}"}};
        for (const auto& [name, content] : m_files.asKeyValueRange()) {
            writeFile(m_folder.filePath(name), content);
        }
    }

    void itIsRefusedBeforeAnyWork_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"halloween @/roster.csv --csv @/roster.csv",
                                 "halloween @/roster.csv --history @/./roster.csv",
                                 "halloween @/my.town --csv @/my.town",
                                 "halloween --preferences @/my.town --csv @/my.town",
                                 "halloween --history @/new.csv --csv @/new.csv",
                                 "sweep @/roster.csv --csv @/roster.csv",
                                 "gauntlet --right @/player.py --csv @/player.py",
                                 "gauntlet --left @/player.py --csv @/helper.py",
                                 "gauntlet --left @/player.cpp --csv @/moves.h",
                                 "gauntlet --left @/TowerNimPlayer.java --csv @/Helper.java",
                                 "gauntlet --left \"cmd:python3 '@/player.py'\" --csv @/player.py",
                                 "tournament perfect @/TowerNimPlayer.java --csv @/Helper.java"}) {
            QTest::newRow(line) << line;
        }
    }

    void itIsRefusedBeforeAnyWork() {
        QFETCH(const QString, line);
        const Ran ran = run(line);
        VERIFY_CONTAINS(ran.err, "would replace");
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), m_files.size());
        for (const auto& [name, content] : m_files.asKeyValueRange()) {
            QCOMPARE(readFile(m_folder.filePath(name)), content);
        }
    }

    void aLinkIsFollowedEvenToAFileThatIsNotThereYet() {
        SKIP_ON("windows", "Making a symbolic link needs an administrator.");
        QVERIFY(QFile::link(m_folder.filePath("new.csv"), m_folder.filePath("link.csv")));
        VERIFY_CONTAINS(run("halloween --history @/link.csv --csv @/new.csv").err, "would replace");
    }

    void aFileCannotTakeThePlaceOfAnotherOutputsFolder() {
        const Ran ran = run("halloween --history @/out/rounds.csv --csv @/out");
        VERIFY_CONTAINS(ran.err, "would replace the folder of the history");
    }

    void anEarlierResultBesideAPlayerMayBeReplaced() {
        writeFile(m_folder.filePath("result.csv"), "old");
        QCOMPARE(run("gauntlet --left @/player.py --games 2 --csv @/result.csv").status, 0);
        QVERIFY(readFile(m_folder.filePath("result.csv")).startsWith("left,right,"));
    }
};

PLAYBENCH_TEST(OverwritingTest)

} // namespace playbench::test

#include "OverwritingTest.moc"
