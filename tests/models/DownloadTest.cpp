#include "models/grading/Download.h"
#include "models/grading/Marking.h"
#include "tests/support/Classwork.h"

namespace playbench::test {

class DownloadTest : public QObject {
    Q_OBJECT

    /// The teams that are found when these files are in a folder, and again when they are in a zip.
    static QString teamsIn(const QString& name, const Files& files) {
        const QTemporaryDir folder;
        for (const auto& [path, content] : files.asKeyValueRange()) {
            writeFile(folder.filePath(name + '/' + path), content);
        }
        QStringList found;
        for (const QString& path :
             {folder.filePath(name), writeFile(folder.filePath(name + ".zip"), zipOf(files))}) {
            QStringList teams;
            for (const Submission& submission : readDownload(path, Control()).submissions) {
                teams << submission.team;
            }
            found << teams.join(' ');
        }
        found.removeDuplicates();
        return found.join(" | ");
    }

private slots:
    void tellsOneSubmissionFromAClass() {
        const QByteArray zip = zipOf(projectOf(""));
        QCOMPARE(teamsIn("OwlProject3", projectOf("OwlProject3/")), "Owl");
        QCOMPARE(teamsIn("work", projectOf("src/") + projectOf("backup/")), "work");
        QCOMPARE(teamsIn("class", projectOf("ant/") + projectOf("bee/src/")), "ant bee");
        QCOMPARE(teamsIn("class", projectOf("all/AntProject3/") + projectOf("all/BeeProject3/")),
                 "Ant Bee");
        QCOMPARE(teamsIn("class", {{"one/team-1.zip", zip},
                                   {"one/team-2.zip", zip},
                                   {"two/x/CatProject3 (1).zip", zip}}),
                 "Cat team-1 team-2");
        QCOMPARE(teamsIn("class", {{"AntAndBeeProject3.zip", zip},
                                   {"BeeAndAntProject3.zip", zip},
                                   {"kim_1_2_essay.pdf", ""},
                                   {"kim_3_4_a.zip", zip}}),
                 "AntAndBee kim kim (2)");
    }

    void aNameFromTheHandoutMakesNoTeam() {
        const QByteArray zip = zipOf(projectOf("teamProject3/"));
        QCOMPARE(teamsIn("class", {{"ant_1_1_Project3.zip", zip}, {"bee_2_2_Project3.zip", zip}}),
                 "ant bee");
    }

    void readsCanvasNames() {
        const UploadName name("van_der_berg_LATE_123_456_my_BergProject3-1.zip");
        QCOMPARE(name.student, "van_der_berg");
        QCOMPARE(name.userId, "123");
        QCOMPARE(name.team, "my_Berg");
        QVERIFY(name.late);
    }

    void aMarkingSurvivesARoundTrip() {
        const QTemporaryDir folder;
        Marking marking;
        marking.settings.seed = maxSeed;
        marking.settings.tiers = {{0.6, 7}};
        marking.points["push"] = 2.5;
        marking.teams["Zoë"] = {{{"wins", {3, "\"fine\""}}}, {"a.java"}};
        writeMarking(folder.filePath("a.json"), marking);
        const Marking read = readMarking(folder.filePath("a.json"));
        QCOMPARE(read.settings.seed, maxSeed);
        QCOMPARE(read.bestTotal(), 79.5);
        QCOMPARE(read.teams["Zoë"].overrides["wins"].comment, "\"fine\"");
        QCOMPARE(read.teams["Zoë"].use, {"a.java"});
    }

    void aBadMarkingIsRefusedByName() {
        const QTemporaryDir folder;
        for (const auto& [rest, cause] :
             {std::pair<QByteArray, QString>{"2}", "newer version"},
              {"1,\n\n", "line 3"},
              {"1, 'points': {'pusch': 1}}", "'pusch' is not known"},
              {"1, 'parameters': {'piles': 0}}", "1 to 1,000"},
              {"1, 'thresholds': [{'win_rate': 51, 'points': 5}]}", "from 0 to 1"}}) {
            const QString path =
                writeFile(folder.filePath("b.json"),
                          QByteArray("{'format': 'playbench-marking', 'version': " + rest)
                              .replace('\'', '"'));
            VERIFY_CONTAINS(refusal([&] { readMarking(path); }), cause);
        }
    }
};

PLAYBENCH_TEST(DownloadTest)

} // namespace playbench::test

#include "DownloadTest.moc"
