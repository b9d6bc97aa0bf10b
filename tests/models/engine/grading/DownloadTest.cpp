#include "models/engine/grading/intake/Download.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "rules/random/Random.h"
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
            for (const Submission& submission :
                 groupIntoRows(readDownload(path, *towerNimExercise(), JobControl()).people,
                               MarkingScheme(towerNimExercise()))) {
                teams << submission.team;
            }
            found << teams.join(' ');
        }
        found.removeDuplicates();
        return found.join(" | ");
    }

    static std::vector<Submission>
    rowsOf(const Files& files, const MarkingScheme& marking = MarkingScheme(towerNimExercise())) {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("download.zip"), zipOf(files));
        return groupIntoRows(readDownload(path, *towerNimExercise(), JobControl()).people, marking);
    }

    /// "team=ids" for each row, with L where it is late and ? where it is left to decide.
    static QString summaryOf(const Files& files,
                             const MarkingScheme& marking = MarkingScheme(towerNimExercise())) {
        QStringList rows;
        for (const Submission& row : rowsOf(files, marking)) {
            rows << row.team + '=' + row.userIds.join('+') + (row.late ? "L" : "") +
                        (row.doubts.isEmpty() ? "" : "?");
        }
        return rows.join(' ');
    }

    /// An upload of each name, and no two with the same work.
    static Files uploads(const QStringList& names) {
        Files files;
        for (const QString& name : names) {
            const QByteArray stack = "// " + name.toUtf8();
            files[name] = name.endsWith(".zip") ? zipOf(projectOf("", stack)) : stack;
        }
        return files;
    }

private slots:
    void aPersonIsTheirId_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("rows");
        QTest::newRow("namesakes")
            << QStringList{"kiteal_1_51_kiteProject3.zip", "kitejo_2_52_kiteProject3.zip",
                           "owlmo_3_53_TowerNimProject3.zip",
                           "ramsy_LATE_4_54_TowerNimProject3.zip"}
            << "kiteal=1 kitejo=2 owlmo=3 ramsy=4L";
        QTest::newRow("a pair") << QStringList{"antal_1_51_antAndBeeProject3.zip",
                                               "beejo_2_52_BeeAndAntProject3-1.zip"}
                                << "antAndBee=1+2";
        QTest::newRow("strangers under a pair's name")
            << QStringList{"antal_1_51_StackAndNimProject3.zip",
                           "beejo_2_52_StackAndNimProject3.zip"}
            << "StackAndNim=1+2?";
        QTest::newRow("a third uploader")
            << QStringList{"antal_1_51_antAndBéeProject3.zip", "beejo_2_52_antAndBéeProject3.zip",
                           "catmo_LATE_3_53_antAndBéeProject3.zip"}
            << "antAndBée=1+2 catmo=3L?";
        QTest::newRow("members who cannot be told")
            << QStringList{"antal_1_51_antAndBeeProject3.zip", "beejo_2_52_antAndBeeProject3.zip",
                           "beemo_3_53_antAndBeeProject3.zip"}
            << "antAndBee=1? beejo=2? beemo=3?";
        QTest::newRow("Canvas groups") << QStringList{"2owls_LATE_12_902_owlProject3.zip",
                                                      "team_1_14_904_newtProject3.zip",
                                                      "9aces_16_906_PureStack.java",
                                                      "9aces_16_907_2026_TowerNimPlayer.java",
                                                      "group_2_17_link.html",
                                                      "kim_LATE_18_text.html"}
                                       << "9aces=16 group_2=17 kim=18L newt=14 owl=12L";
        QTest::newRow("anonymous grading")
            << QStringList{"anon_k3Pq_71_PureStack.java", "anon_k3Pq_72_TowerNimPlayer.java",
                           "LATE_anon_Zz9a_73_owlProject3.zip", "anon_b2_text.html"}
            << "anon_b2=b2 anon_k3Pq=k3Pq owl=Zz9aL";
        QTest::newRow("Moodle, flat")
            << QStringList{"Al Kite_7_assignsubmission_file_PureStack.java",
                           "Al Kite_7_assignsubmission_file_TowerNimPlayer.java",
                           "Al Kite_8_assignsubmission_file_PureStack.java"}
            << "Al Kite=7 Al Kite (2)=8";
        QTest::newRow("Moodle, in folders")
            << QStringList{"Al Kite_7_assignsubmission_file/aProject3.zip",
                           "Al Kite_7_assignsubmission_file/bProject3.zip",
                           "Jo Owl_8_assignsubmission_file_/PureStack.java",
                           "Mo Ram_9_assignsubmission_onlinetext/onlinetext.html"}
            << "a=7 Jo Owl=8 Mo Ram=9";
        QTest::newRow("Blackboard")
            << QStringList{"Lab_3_a_kite_attempt_2026-05-01-09-00-00_PureStack.java",
                           "Lab_3_a_kite_attempt_2026-05-01-09-00-00.txt",
                           "Lab_3_j_kite_attempt_2026-05-02-09-30-00.txt"}
            << "a_kite=a_kite j_kite=j_kite";
        QTest::newRow("repositories")
            << QStringList{"p3-submissions/al/starterProject3/PureStack.java",
                           "p3-submissions/jo/myOwnProject3/PureStack.java",
                           "p3-submissions/jo/oldProject3/PureStack.java",
                           "p3-submissions/mo/README.md"}
            << "al= jo= mo=";
        QTest::newRow("one skeleton in each folder")
            << QStringList{"al/starterProject3/PureStack.java", "jo/starterProject3/PureStack.java"}
            << "al= jo=";
        QTest::newRow("one student in a wrapper")
            << QStringList{"all/kim_LATE_5_50_PureStack.java"} << "kim=5L";
    }

    void aPersonIsTheirId() {
        QFETCH(QStringList, names);
        QFETCH(QString, rows);
        QCOMPARE(summaryOf(uploads(names)), rows);
    }

    void anyoneIsInExactlyOneRowThatHasRoom() {
        const QStringList surnames{"ant", "bee", "cat", "dog"};
        Random random(7);
        const auto draw = [&] { return surnames.at(random.below(4)); };
        for (int round = 0; round < 200; ++round) {
            Files files;
            QStringList ids;
            for (auto people = 2 + random.below(6); people > 0; --people) {
                const QString head = draw() + "x_" + ids.emplace_back(QString::number(10 + people));
                const QString team = random.below(2) == 0 ? draw() : "AntAnd" + draw().toUpper();
                files[head + "_500_" + team + "Project3.zip"] = "";
                files[head + "_501_" + (random.below(2) == 0 ? "notes.txt" : "PureStack.java")] =
                    "";
            }
            QStringList placed;
            QSet<QString> names;
            const std::vector<Submission> rows = rowsOf(files);
            for (const Submission& row : rows) {
                QVERIFY2(row.userIds.size() <= row.members().size(),
                         qUtf8Printable(files.keys().join(' ')));
                placed << row.userIds;
                names << row.team.toLower();
            }
            placed.sort();
            ids.sort();
            QCOMPARE(placed, ids);
            QCOMPARE(names.size(), std::ssize(rows));
        }
    }

    void theInstructorSplitsAndJoins() {
        const Files files =
            uploads({"antal_1_51_antAndBeeProject3.zip", "beejo_2_52_antAndBeeProject3.zip",
                     "catmo_3_53_antAndBeeProject3.zip"});
        MarkingScheme marking(towerNimExercise());
        marking.setRows({{"1", "2", "3"}});
        QCOMPARE(summaryOf(files, marking), "antAndBee=1+2+3");
        marking.setRows({{"3"}});
        QCOMPARE(summaryOf(files, marking), "antAndBee=1+2 catmo=3");
        marking.setRows({{"1"}, {"2"}});
        QCOMPARE(summaryOf(files, marking), "antal=1 beejo=2 catmo=3");
    }

    void aDecisionNeverPassesToANamesake() {
        MarkingScheme marking(towerNimExercise());
        marking.teams["kim"].ids = {"5"};
        marking.teams["kite"].ids = {"8"};
        QCOMPARE(
            summaryOf(uploads({"kim_4_50_a.zip", "kim_5_51_a.zip", "kiteal_7_52_kiteProject3.zip"}),
                      marking),
            "kim=5 kim (2)=4 kite (2)=7");
        QCOMPARE(
            summaryOf(uploads({"kiteal_7_52_kiteProject3.zip", "kitejo_8_53_kiteProject3.zip"}),
                      marking),
            "kite=8 kiteal=7");
    }

    void identicalWorkIsNotedOnBothRows() {
        const auto rows =
            rowsOf({{"a_1_51_a.zip", zipOf(projectOf(""))},
                    {"b_2_52_b.zip", zipOf(projectOf("src/", javaStack().replace("\n", "\r\n")))},
                    {"c_3_53_c.zip", zipOf(projectOf("", javaStack({{"items", "list"}})))}});
        VERIFY_CONTAINS(rows.at(0).remarks.join(' '), "Identical to the work of b.");
        VERIFY_CONTAINS(rows.at(1).remarks.join(' '), "Identical to the work of a.");
        QCOMPARE(rows.at(2).remarks, QStringList());
    }

    void latenessFollowsTheFilesThatCount() {
        const Submission pair =
            rowsOf({{"a_1_51_aAndBProject3.zip", zipOf(projectOf(""))},
                    {"b_LATE_2_52_aAndBProject3.zip", zipOf(projectOf("", "// mended"))}})
                .at(0);
        QVERIFY(pair.isAnyLate({"b_LATE_2_52_aAndBProject3.zip/PureStack.java"}));
        QVERIFY(!pair.isAnyLate({"a_1_51_aAndBProject3.zip/PureStack.java",
                                 "b_LATE_2_52_aAndBProject3.zip/TowerNimPlayer.java"}));
    }

    void otherArchivesAreReadAndNoneHalfway() {
        const Files project =
            projectOf("OwlProject3/") + Files{{"OwlProject3/lib/junit.jar", "a library"}};
        for (const char* suffix :
             {".tar.gz", ".tgz", ".tar", ".tar.bz2", ".tar.xz", ".7z", ".jar"}) {
            const QString name = QString("owl_1_51_OwlProject3") + suffix;
            const QByteArray whole = archiveOf(suffix, project);
            const Submission read = rowsOf({{name, whole}}).at(0);
            QVERIFY2(read.team == "Owl" && read.packed.size() == 2 && read.problems.isEmpty(),
                     suffix);
            QVERIFY2(!rowsOf({{name, whole.left(whole.size() / 2 + 1)}}).at(0).doubts.isEmpty(),
                     suffix);
        }
    }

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

    void aDatedNameIsNotTakenForOneStudents() {
        const QByteArray zip = zipOf(projectOf(""));
        QCOMPARE(teamsIn("all_2026_03_01_final", {{"ant_1_1_a.zip", zip}, {"bee_2_2_b.zip", zip}}),
                 "ant bee");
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
        QCOMPARE(name.team("Project3"), "my_Berg");
        QVERIFY(name.late);
    }

    void aMarkingSurvivesARoundTrip() {
        const QTemporaryDir folder;
        MarkingScheme marking(towerNimExercise());
        marking.settings.parameters["seed"] = maxSeed;
        marking.settings.thresholds = {{0.6, 7}};
        marking.points["push"] = 2.5;
        marking.teams["Zoë"] = {{{"wins", {3, "\"fine\""}}}, {"a.java"}};
        marking.teams["Owl"] = {{{"pop", {1, {}, "c0de"}}}, {}, true, "f00d", {"007"}};
        marking.rows = {{"007", "a.zip"}};
        writeMarking(folder.filePath("a.json"), marking);
        const MarkingScheme read = readMarking(folder.filePath("a.json"), towerNimExercise());
        QCOMPARE(read.settings.parameters["seed"], maxSeed);
        QCOMPARE(read.bestTotal(), 79.5);
        QVERIFY(read.teams == marking.teams && read.rows == marking.rows);
        QCOMPARE(read.teams["Zoë"].overrides["wins"].comment, "\"fine\"");
        QCOMPARE(read.teams["Zoë"].use, {"a.java"});
    }

    void aBadMarkingIsRefusedByName() {
        const QTemporaryDir folder;
        for (const auto& [rest, cause] :
             {std::pair<QByteArray, QString>{"2}", "newer version"},
              {"1,\n\n", "line 3"},
              {"1, 'points': {'pusch': 1}}", "'pusch' is not known"},
              {"1, 'teams': {'Ow\\u006c': {'use': ['}']},\n'Owl': {}}}",
               "'Owl' is listed twice, the second time on line 2"},
              {"1, 'rows': [[1, 2], ['2']]}", "'2' is listed twice"},
              {"1, 'teams': {'Owl': {'accept': 'yes'}}}", "true or false"},
              {"1, 'parameters': {'piles': 0}}", "1 to 1,000"},
              {"1, 'thresholds': [{'win_rate': 51, 'points': 5}]}", "from 0 to 1"}}) {
            const QString path =
                writeFile(folder.filePath("b.json"),
                          QByteArray("{'format': 'playbench-marking', 'version': " + rest)
                              .replace('\'', '"'));
            VERIFY_CONTAINS(refusal([&] { readMarking(path, towerNimExercise()); }), cause);
        }
    }
};

PLAYBENCH_TEST(DownloadTest)

} // namespace playbench::test

#include "DownloadTest.moc"
