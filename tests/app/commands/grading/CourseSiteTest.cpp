#include "tests/support/CourseSite.h"
#include "models/engine/grading/marks/MarkingJson.h"

#include <QDir>

namespace playbench::test {

/// From the download to the gradebook, by command.
class CourseSiteTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder->filePath(name); }

    Ran grade(const QString& download, const QStringList& more) const {
        return runPlaybench(QStringList{"grade", at(download), "--marking", at("marking.json"),
                                        "--piles", "5", "--max-size", "9"} +
                            more);
    }

    static QJsonValue teamIn(const Ran& ran, const QString& name) {
        for (const QJsonValue team : ran.json()["submissions"].toArray()) {
            if (team["team"] == name) {
                return team;
            }
        }
        return {};
    }

private slots:
    void init() { m_folder.emplace(); }

    void aCanvasClassGoesTheWholeWay() {
        writeFile(at("submissions.zip"), zipOf(firstCanvasDownload()));
        const QStringList exports{"--class-list", writeFile(at("list.csv"), canvasGradebook()),
                                  "--column",     "Project 3",
                                  "--gradebook",  at("import.csv"),
                                  "--feedback",   at("feedback.zip")};
        const Ran first = grade("submissions.zip", exports + QStringList{"--late-penalty", "10%"});
        QCOMPARE(first.status, 0);
        QCOMPARE(canvasImport(readFile(at("import.csv"))), "11=95 12=95 13=95 16=88 17=85.5");
        VERIFY_CONTAINS(first.out, "Left as they are: 4 undecided, 1 who handed in nothing.");
        VERIFY_CONTAINS(first.err, "Canvas adds its own penalty to this one");
        VERIFY_CONTAINS(first.out,
                        "Who is Smith? It could be Smith, Sam (id 14), Smith, Sue (id 15).");
        VERIFY_CONTAINS(first.out,
                        "Most often failed:\n    peek: 1 team. For 1 of them: peek removes");
        VERIFY_CONTAINS(first.err, "Attach a report by hand for: newtned (id 19).");

        MarkingScheme marking = readMarking(at("marking.json"), towerNimExercise());
        marking.teams["FoxAndSmith"].partners = {"15"};
        marking.teams["Lynx"].use = {"lynxlee_18_506_LynxProject3.zip/LynxProject3/PureStack.java"};
        marking.teams["Ibex"].isExcused = true;
        marking.teams["OtterAndWren"].overrides["wins"] = {25, "Shown in class."};
        marking.teams["OtterAndWren"].adjustments = {{-6, "=Prints <b>a lot"}};
        marking.teams["heronhal"].overrides["peek"] = {5, "Nearly."};
        marking.teams["heronhal"].comment = "@Hal: come and see me.";
        marking.marksWithoutWork["20"] = 0;
        writeMarking(at("marking.json"), marking);
        QCOMPARE(grade("submissions.zip", exports).status, 0);
        QCOMPARE(canvasImport(readFile(at("import.csv"))),
                 "11=104 12=104 13=95 15=95 16=90 17=95 18=95 20=0");

        writeFile(at("submissions (1).zip"), zipOf(secondCanvasDownload()));
        const Ran second =
            grade("submissions (1).zip", exports + QStringList{"--json", "--csv", at("marks.csv"),
                                                               "--sources", at("sources")});
        QCOMPARE(canvasImport(readFile(at("import.csv"))),
                 "11=104 12=104 13=95 15=95 16=81 17=95 18=95 20=85.5");
        QCOMPARE(teamIn(second, "Vole")["new"], true);
        VERIFY_CONTAINS(teamIn(second, "Vole")["look_again"][0].toString(),
                        "You gave Vole, Vi (id 20) a mark of 0");
        QCOMPARE(teamIn(second, "heronhal")["changed"], true);
        QCOMPARE(teamIn(second, "heronhal")["look_again"].toArray().size(), 2);
        QCOMPARE(teamIn(second, "heronhal")["late_penalty"], 9);
        QCOMPARE(teamIn(second, "Lynx")["changed"], false);
        QCOMPARE(teamIn(second, "Lynx")["look_again"], QJsonValue(QJsonArray()));

        VERIFY_CONTAINS(readFile(at("import.csv")), "\"Otter, Al\",11,007,aotter,A,104\r\n");
        VERIFY_CONTAINS(readFile(at("import.csv")), "\"'=Lynx, Lee\",18,");
        VERIFY_CONTAINS(readFile(at("marks.csv")),
                        ",10,0,no,-6,'=Prints <b>a lot (-6),,\"Wren, Zoë (id 12)\"\r\n");
        VERIFY_CONTAINS(readFile(at("marks.csv")), ",0,9,no,0,,'@Hal: come and see me.,\r\n");
        const auto feedback = canvasFeedback(readFile(at("feedback.zip")), secondCanvasDownload());
        QCOMPARE(feedback.keys(), QStringList({"11", "13", "16", "17", "18", "20"}));
        VERIFY_CONTAINS(feedback["11"], "OtterAndWren: 104 of 100");
        VERIFY_CONTAINS(feedback["11"], "10 points of extra credit, for wins");
        VERIFY_CONTAINS(feedback["11"], "=Prints &lt;b&gt;a lot");
        QVERIFY(!feedback["11"].contains("Ibex")); // whose work is identical
        VERIFY_CONTAINS(feedback["16"], "From your instructor: @Hal: come and see me.");
        VERIFY_CONTAINS(feedback["16"], "late: -9  penalty");
        VERIFY_CONTAINS(feedback["17"], "excused");
        QCOMPARE(QDir(at("sources/heronhal")).entryList(QDir::Files),
                 QStringList({"PureStack.java", "TowerNimPlayer.java"}));
        QCOMPARE(readFile(at("sources/Lynx/PureStack.java")), javaStack());
        QCOMPARE(readFile(at("list.csv")), canvasGradebook());
    }

    void whatCanvasHasIsReplacedOnlyOnRequest() {
        Files download;
        for (const char* uploader : {"ant_1_51", "bee_2_52", "cat_3_53", "dog_4_54"}) {
            download.insert(projectOf(uploader + QString("_")));
        }
        writeFile(at("class.zip"), zipOf(download));
        const QStringList exports{
            "--json", "--gradebook", at("import.csv"), "--class-list",
            writeFile(at("list.csv"), "Student,ID,Section,Lab (7)\nAnt,1,A,\nBee,2,A,EX\n"
                                      "Cat,3,A,60.50\nDog,4,A,95.00\nElk,5,A,EX\nFox,6,A,70\n")};
        const QString names = "Bee (id 2) has an excusal there, and 95 here; Cat (id 3) has 60.5 "
                              "there, and 95 here.";
        const Ran kept = grade("class.zip", exports);
        QCOMPARE(canvasImport(readFile(at("import.csv"))), "1=95");
        VERIFY_CONTAINS(kept.json()["warnings"].toArray().last().toString(),
                        names +
                            " Their feedback still shows the mark from here. Add --replace-marks");
        const Ran replaced = grade("class.zip", exports + QStringList{"--replace-marks"});
        QCOMPARE(canvasImport(readFile(at("import.csv"))), "1=95 2=95 3=95");
        VERIFY_CONTAINS(replaced.err, "It replaces what Canvas has: " + names);
    }

    void aMoodleClassGoesTheWholeWay() {
        writeFile(at("moodle.zip"), zipOf(projectOf("Default group_assignsubmission_file/") +
                                          projectOf("Team B_8_assignsubmission_file_",
                                                    javaStack({{"size() == 0", "size() != 0"}}))));
        const QByteArray sheet =
            "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback "
            "comments\n"
            "Participant 7,Zoë Fox,Submitted for grading,Default group,,90.00,-,\n"
            "Participant 8,Al Otter,No submission - Assignment is overdue by: 2 days,C,,90.00,-,\n"
            "Participant 9,Bo Wren,Submitted for grading - 1 day 2 hours late,Team_B,,90.00,"
            "\"Monday, 2 March 2026, 9:15 AM\",Old\n";
        const QStringList exports{"--late-penalty", "5",
                                  "--gradebook",    at("import.csv"),
                                  "--feedback",     at("feedback.zip"),
                                  "--class-list",   writeFile(at("sheet.csv"), sheet)};
        const Ran ran = grade("moodle.zip", exports);
        QCOMPARE(moodleImport(readFile(at("import.csv")), 90), "7=90 9=80");
        VERIFY_CONTAINS(ran.err, "above its maximum: Zoë Fox (id 7) from 95.");
        VERIFY_CONTAINS(ran.out.trimmed().section('\n', -1), "In Moodle, upload the marks first");
        QVERIFY(!ran.err.contains("Lateness is unknown"));
        QVERIFY(!readFile(at("import.csv")).contains("Old"));
        QCOMPARE(filesIn(readFile(at("feedback.zip"))).keys(),
                 QStringList({"Default group_assignsubmission_file/feedback.html",
                              "Team B_8_assignsubmission_file_feedback.html"}));

        writeFile(at("sheet.csv"), QByteArray(sheet).replace("Status", "Notes"));
        VERIFY_CONTAINS(grade("moodle.zip", exports + QStringList{"--cap"}).err,
                        "Lateness is unknown for all teams");
        QCOMPARE(moodleImport(readFile(at("import.csv")), 90), "7=90 9=85");
        VERIFY_CONTAINS(grade("moodle.zip", {}).err, "the Status column of the class list");
    }

    void anItemMarkedByHandAndAPlayerThatPrints() {
        writeFile(at("class/a_1_1_AProject3.zip"),
                  zipOf(projectOf("AProject3/", javaStack(),
                                  javaPlayer("System.out.println(position);"))));
        const QByteArray start = "{\"format\": \"playbench-marking\", \"version\": 1, \"by_hand\": "
                                 "[{\"name\": \"Javadoc\", \"points\": 5}]";
        writeFile(at("marking.json"), start + "}");
        const Ran open = grade("class", {"--json"});
        QCOMPARE(open.json()["out_of"], 105);
        QVERIFY(teamIn(open, "A")["total"].isNull());
        VERIFY_CONTAINS(teamIn(open, "A")["problems"][1].toString(), "The player prints a lot");
        writeFile(at("marking.json"),
                  start + ", \"teams\": {\"A\": {\"overrides\": {\"Javadoc\": {\"points\": 4}}}}}");
        const QString csv = grade("class", {"--csv", "-"}).out;
        VERIFY_CONTAINS(csv, ",partners,Javadoc\r\nA,A,a,1,no,99,");
        QVERIFY(csv.endsWith(",4\r\n"));
    }

    void badInputIsRefusedBeforeAnyWork_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("cause");
        for (const auto& [flags, cause] : QList<std::pair<QString, QString>>{
                 {"--gradebook @out.csv", "need --class-list"},
                 {"--cap", "--gradebook"},
                 {"--class-list @list.csv --replace-marks", "--gradebook"},
                 {"--late-penalty 110%", "up to 100%"},
                 {"--late-penalty -5", "such as 5"},
                 {"--class-list @none.csv", "Cannot read it"},
                 {"--class-list @class/newtned_19_link.html", "It is not a gradebook"},
                 {"--class-list @other.csv", "another course"},
                 {"--class-list @list.csv --gradebook @out.csv",
                  "'Project 2 (64)', 'Project 3 (71)'"},
                 {"--class-list @list.csv --column Project --gradebook @out.csv",
                  "no assignment 'Project'"},
                 {"--class-list @list.csv --column @3 --gradebook @list.csv",
                  "replace the class list"},
                 {"--class-list @list.csv --csv @list.csv", "replace the class list"},
                 {"--class-list @list.csv --column @3 --gradebook @out.csv --csv @out.csv",
                  "would replace"},
                 {"--feedback @marking.json", "replace the marking file"},
                 {"--feedback @class/feedback.zip", "would add to the download"},
                 {"--sources @class/sources", "would add to the download"}}) {
            QTest::newRow(qPrintable(flags)) << flags << cause;
        }
    }

    void badInputIsRefusedBeforeAnyWork() {
        QFETCH(const QString, flags);
        QFETCH(const QString, cause);
        const Files download = firstCanvasDownload();
        for (const auto& [name, content] : download.asKeyValueRange()) {
            writeFile(at("class/" + name), content);
        }
        writeFile(at("list.csv"), canvasGradebook());
        writeFile(at("other.csv"), canvasGradebook().replace("\",1", "\",91"));
        const Ran ran = grade("class", flags.split(' ')
                                           .replaceInStrings("@3", "Project 3 (71)")
                                           .replaceInStrings("@", at("") + '/'));
        VERIFY_CONTAINS(ran.err, cause);
        QCOMPARE(ran.status, 2);
        QCOMPARE(QDir(at("")).entryList(QDir::Files), QStringList({"list.csv", "other.csv"}));
        QCOMPARE(QDir(at("class")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 download.keys());
        QCOMPARE(readFile(at("list.csv")), canvasGradebook());
    }
};

PLAYBENCH_TEST(CourseSiteTest)

} // namespace playbench::test

#include "CourseSiteTest.moc"
