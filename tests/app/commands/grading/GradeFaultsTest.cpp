#include "tests/support/Classwork.h"
#include "tests/support/System.h"

namespace playbench::test {

/// Slips of the instructor's and faults of the machine, none of which may cost a mark or a file.
class GradeFaultsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void handIn(const QString& team, const QByteArray& stack = javaStack(),
                const QByteArray& player = javaPlayer()) const {
        writeFile(path("class/" + team + "Project3/PureStack.java"), stack);
        writeFile(path("class/" + team + "Project3/TowerNimPlayer.java"), player);
    }

    QStringList grade(const QStringList& more = {}) const {
        return QStringList{"grade", path("class"), "--piles", "2", "--seed", "1", "--json"} + more;
    }

    QString marking(const QByteArray& teams) const {
        return writeFile(
            path("marking.json"),
            QByteArray("{'format': 'playbench-marking', 'version': 1, 'teams': {" + teams + "}}")
                .replace('\'', '"'));
    }

private slots:
    void init() {
        m_folder.emplace();
        handIn("Ant");
        handIn("Bee", javaStack({{"== 0", "!= 0"}}));
    }

    void noOutputReplacesAnInputOrAnotherOutput() {
        const QString zip =
            writeFile(path("class.zip"), zipOf(projectOf("AProject3/") + projectOf("BProject3/")));
        const QString source = path("class/AntProject3/PureStack.java");
        const QString file = marking("");
        const QByteArrayList before{readFile(zip), readFile(source), readFile(file)};
        // On Windows, Qt makes a shortcut, which is no second name for the file.
        QVERIFY(QFile::link(zip, path("alias.csv")));
        const QString alias = isOnWindows ? "class.zip" : "alias.csv";
        for (const auto& [arguments, victim] :
             {std::pair{QStringList{"grade", zip, "--csv", zip}, "the download"},
              {{"grade", zip, "--csv", path("class/../" + alias)}, "the download"},
              {{"grade", zip, "--marking", file, "--csv", file, "--piles", "3"},
               "the marking file"},
              {{"grade", zip, "--marking", path("new.json"), "--csv", path("new.json")},
               "the marking file"},
              {{"grade", zip, "--reports", m_folder->path(), "--csv", path("A.html")}, "a report"},
              {{"grade", path("class"), "--csv", source}, "a file of the download"},
              {{"tournament", zip, "--csv", zip}, "the download"},
              {{"gauntlet", "--left", source, "--csv", source}, "a player"}}) {
            const Ran ran = runPlaybench(arguments);
            VERIFY_CONTAINS(ran.err, QString("would replace ") + victim);
            QCOMPARE(ran.status, 2);
        }
        QCOMPARE((QByteArrayList{readFile(zip), readFile(source), readFile(file)}), before);
        QVERIFY(!QFile::exists(path("new.json")));
    }

    void earlierOutputsInsideTheDownloadAreReplaced() {
        for (int run = 0; run < 2; ++run) {
            const Ran ran = runPlaybench(
                grade({"--csv", path("class/marks.csv"), "--reports", path("class/reports")}));
            QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
            QCOMPARE(ran.json()["submissions"].toArray().size(), 2);
        }
    }

    void anOverrideForOtherCodeIsKeptAndFlagged() {
        const QStringList command =
            grade({"--marking", marking("'Bee': {'overrides': {'isEmpty': {'points': 4}}}")});
        const auto isFlagged = [&] {
            const QJsonValue bee = runPlaybench(command).json()["submissions"][1];
            return std::pair(
                bee["points"]["isEmpty"].toInt(),
                bee["problems"].toVariant().toStringList().join(' ').contains(
                    "made for other code than is now handed in, which earns 10. Your 4"));
        };
        QCOMPARE(isFlagged(), std::pair(4, false));
        handIn("Bee", javaStack({{"== 0", "!=  0"}}), javaPlayer("// another player"));
        QCOMPARE(isFlagged(), std::pair(4, false));
        handIn("Bee");
        QCOMPARE(isFlagged(), std::pair(4, true));
        QCOMPARE(isFlagged(), std::pair(4, true));
    }

    void ctrlCPrintsWhatWasFinished() {
        const QString sign = path("started");
        handIn(
            "Cat", javaStack(),
            javaPlayer("new java.io.File(\"" + sign.toUtf8() + "\").mkdir(); while (top > 0) {}"));
        const QString csv = writeFile(path("marks.csv"), "earlier marks");
        const auto interrupted = [&](const QStringList& arguments) {
            const auto process = startPlaybench(
                arguments + QStringList{"--no-sandbox", "--threads", "1", "--csv", csv});
            const bool started = QTest::qWaitFor([&] { return QDir().rmdir(sign); }, 300'000);
            started ? interrupt(*process) : process->kill();
            return finish(*process);
        };
        const Ran graded = interrupted(grade());
        QCOMPARE(graded.status, 1);
        QCOMPARE(graded.json()["submissions"].toArray().size(), 2);
        QCOMPARE(graded.json()["not_graded"].toArray(), QJsonArray{"Cat"});
        VERIFY_CONTAINS(graded.err, "Not graded: Cat");

        const Ran played = interrupted({"tournament", path("class"), "--piles", "2", "--json"});
        QCOMPARE(played.status, 1);
        QCOMPARE(played.json()["standings"].toArray().size(), 2);
        VERIFY_CONTAINS(played.err, "3 pairs did not play");
        QCOMPARE(readFile(csv), "earlier marks");
    }

    void aDamagedCacheRebuildsItself() {
        const auto marks = [&]() -> QJsonValue {
            return finish(*startPlaybench(grade(), {{"XDG_CACHE_HOME", path("cache")}}))
                .json()["submissions"];
        };
        const QJsonValue first = marks();
        QCOMPARE(first[1]["points"]["isEmpty"], 0);
        const QFileInfoList files = QDir(path("cache/playbench")).entryInfoList(QDir::Files);
        QVERIFY(files.size() > 3);
        for (qsizetype number = 0; const QFileInfo& file : files) {
            QByteArray bytes = readFile(file.filePath());
            bytes[bytes.size() / 2] ^= 1;
            writeFile(file.filePath(), ++number % 2 == 0 ? bytes : bytes.left(bytes.size() / 3));
        }
        QCOMPARE(marks(), first);
    }

    void aCacheThatKeepsVanishingCostsNothing() {
        const auto process = startPlaybench(grade(), {{"XDG_CACHE_HOME", path("cache")}});
        for (int time = 0; time < 20'000 && !process->waitForFinished(20); ++time) {
            QDir(path("cache")).removeRecursively();
        }
        const QJsonValue marks = finish(*process).json()["submissions"];
        QCOMPARE(marks[0]["total"].toInt() - marks[1]["total"].toInt(), 10);
    }

    void aFullTemporaryFolderStopsTheRun() {
        SKIP_ON("windows", "It needs a DiskFault.");
        const auto process = [&] {
            const DiskFault full(DiskFault::Kind::FullDisk, 100);
            return startPlaybench(grade(), {{"XDG_CACHE_HOME", path("cache")}});
        }();
        const Ran ran = finish(*process);
        VERIFY_CONTAINS(ran.err, "Cannot write in the temporary folder");
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.out, "");
    }

    void tooFewFileDescriptorsStopTheRun_data() {
        QTest::addColumn<int>("limit");
        for (const int limit : {12, 16, 20}) {
            QTest::addRow("%d", limit) << limit;
        }
    }

    void tooFewFileDescriptorsStopTheRun() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizers need descriptors of their own, and end a process that has none.");
#endif
        SKIP_ON("windows", "There is no such limit.");
        QFETCH(int, limit);
        const Ran ran =
            runInShell(QString("ulimit -n %1; XDG_CACHE_HOME=%2 playbench %3")
                           .arg(QString::number(limit), path("cache"), grade().join(' ')));
        VERIFY_CONTAINS(ran.err, "Too many open files");
        QCOMPARE(ran.status, 1);
    }
};

PLAYBENCH_TEST(GradeFaultsTest)

} // namespace playbench::test

#include "GradeFaultsTest.moc"
