#include "models/engine/grading/export/SiteGradebook.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/intake/Rows.h"
#include "tests/support/CourseSite.h"

#include <rapidcheck.h>

namespace playbench::test {

/// Reading a class list, and finding each student's row. Nothing here is graded.
class StudentListTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::shared_ptr<StudentList> listOf(const QByteArray& csv) const {
        return std::make_shared<StudentList>(writeFile(m_folder.filePath("list.csv"), csv));
    }

    /// The ids count from 1.
    std::shared_ptr<StudentList> listOfNames(const QStringList& names) const {
        QString csv = "Student,ID,SIS Login ID,Section,Lab (1)\n";
        for (int id = 1; const QString& name : names) {
            csv += QString("\"%1\",%2,user%2,A,\n").arg(name).arg(id++);
        }
        return listOf(csv.toUtf8());
    }

    static Submission rowOf(const QString& team, const QStringList& ids) {
        return {.team = team, .people = ids, .userIds = ids};
    }

    /// For each student: a row, or ? while in doubt, or - for none.
    static QString placesOf(const StudentMatch& match) {
        QString places;
        for (const StudentMatch::Place& place : match.places()) {
            places += place.row ? QString::number(*place.row) : place.isInDoubt ? "?" : "-";
        }
        return places;
    }

    static QString importOf(const std::shared_ptr<StudentList>& list, const QString& column) {
        list->chooseColumn(column);
        MarkingScheme marking(towerNimExercise());
        marking.marksWithoutWork["12"] = 7.5;
        return QString::fromStdString(
            SiteGradebook(StudentMatch(list, {}, marking), {}, ExistingMarks::Keep).csv);
    }

    /// The row of each student on the list, for a download of folders with these names.
    QString teamsFor(const QByteArray& csv, const QStringList& folders) const {
        const QTemporaryDir download;
        for (const QString& folder : folders) {
            writeFile(download.filePath(folder + "/PureStack.java"), folder.toUtf8());
        }
        const MarkingScheme marking(towerNimExercise());
        const auto rows =
            groupIntoRows(readDownload(download.path(), *marking.exercise, {}).people, marking);
        const StudentMatch match(listOf(csv), rows, marking);
        QStringList teams;
        for (const StudentMatch::Place& place : match.places()) {
            teams << (place.row ? rows[*place.row].team : place.isInDoubt ? "?" : "-");
            teams.back() += place.row && !match.row(*place.row).remarks.isEmpty() ? " (noted)" : "";
        }
        return teams.join('|');
    }

private slots:
    void aMoodleUploadFindsItsStudents_data() {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QStringList>("uploads");
        QTest::addColumn<QString>("teams");
        const auto sheet = [](const QByteArray& headings, const QByteArrayList& rows) {
            const bool isEnglish = !headings.startsWith("ID");
            QByteArray csv = isEnglish ? "Identifier," + headings + ",Grade,Last modified (grade)\n"
                                       : headings + ",Bewertung,Zuletzt geändert (Bewertung)\n";
            for (int id = 1; const QByteArray& row : rows) {
                csv += (isEnglish ? "Participant " : "Teilnehmer/in") + QByteArray::number(id++) +
                       ',' + row + ",,-\n";
            }
            return csv;
        };
        QTest::newRow("a group's id is no student's")
            << sheet("Group", {"Oak", "Elm", "Oak"}) << QStringList{"Oak_2", "Elm_1"}
            << "Oak|Elm|Oak";
        QTest::newRow("the same in German")
            << sheet("ID,Status,Gruppe", {"x,Oak", "x,Elm", "x,Oak"})
            << QStringList{"Oak_2", "Elm_1"} << "Oak|Elm|Oak";
        QTest::newRow("a group that is not on the list")
            << sheet("Full name,Group", {"Al Fox,Oak", "Bo Elk,Elm"})
            << QStringList{"Oak_7", "Team Elk_2"} << "Oak|-";
        QTest::newRow("names that a folder cannot have")
            << sheet("Group", {"Lab_1", "Q&A: 2", "Lab 1.1", "Lab 11", "Default group"})
            << QStringList{"Lab 1_11", "QA 2_12", "Lab 1.1_13", "Lab 11_14", "Default group"}
            << "Lab 1|QA 2|Lab 1.1|Lab 11|Default group";
        QTest::newRow("two groups with one folder name")
            << sheet("Group", {"Lab_1", "Lab 1", "Elm"}) << QStringList{"Lab 1_8", "Elm_9"}
            << "?|?|Elm";
        QTest::newRow("an older Moodle's groups")
            << sheet("Full name,Group", {"Al Fox,Oak", "Bo J. Elk,Elm"})
            << QStringList{"Oak-Al Fox_1", "Elm-Bo Elk_2"} << "Oak-Al Fox|Elm-Bo Elk (noted)";
        QTest::newRow("names that have changed")
            << sheet("Full name", {"Al J. Fox", "Bo Elk", "Di Owl"})
            << QStringList{"Al Fox_1", "Bo Elk_2", "Cy Ram_3"}
            << "Al Fox (noted)|Bo Elk|Cy Ram (noted)";
        QTest::newRow("hidden names that the instructor may see")
            << sheet("Full name", {"Participant 1 (Al Fox)", "Participant 2 (Bo Elk)"})
            << QStringList{"Participant_1", "Participant_2"} << "Participant|Participant (2)";
        QTest::newRow("anonymous, in German")
            << sheet("ID,Status", {"x", "x"}) << QStringList{"Teilnehmerin_2"} << "-|Teilnehmerin";
        QTest::newRow("groups, and a list without their column")
            << sheet("Full name", {"Al Fox", "Bo Elk"}) << QStringList{"Oak_1", "Elm_2"} << "";
    }

    void aMoodleUploadFindsItsStudents() {
        QFETCH(const QByteArray, csv);
        QFETCH(QStringList, uploads);
        QFETCH(const QString, teams);
        for (QString& upload : uploads) {
            upload += "_assignsubmission_file";
        }
        if (teams.isEmpty()) {
            VERIFY_CONTAINS(refusal([&] { teamsFor(csv, uploads); }), "another course");
        } else {
            QCOMPARE(teamsFor(csv, uploads), teams);
        }
    }

    void aRepositoryIsFoundByItsLogin() {
        const QByteArray csv = "Student,ID,SIS Login ID,Section,Lab (1)\n\"Fox, Al\",1,lee,A,\n"
                               "\"Lee, Bo\",2,bo-lee,A,\n\"Lab, Cy\",3,cy,A,\n";
        QCOMPARE(teamsFor(csv, {"lab-2-submissions/lab-2-lee", "lab-2-submissions/lab-2-bo-lee"}),
                 "lab-2-lee|lab-2-bo-lee|-");
        QCOMPARE(teamsFor(csv, {"lab-submissions/lab-bo-lee"}), "-|lab-bo-lee|-");
        QCOMPARE(teamsFor(csv, {"lab-lee", "lab-cy"}), "lab-lee|-|lab-cy");
    }

    void itReadsTheSameHoweverItWasSaved() {
        const QByteArray plain = canvasGradebook();
        const QString expected = importOf(listOf(plain), "project 3");
        VERIFY_CONTAINS(expected, "Section,Project 3 (71)\r\n\"Wren, Zoë\",12,008,zwren,A,7.5\r\n");
        const auto separatedBy = [&](const char* separator) {
            return QByteArray(plain).replace(", ", "~").replace(',', separator).replace('~', ", ");
        };
        for (const QByteArray& saved : QByteArrayList{
                 "\xEF\xBB\xBF" + QByteArray(plain).replace('\n', "\r\n"),
                 "sep=;\n" + separatedBy(";").replace(".00", ",00"),
                 separatedBy("\t").replace('"', ""),
                 "Grades for CS 1\n\n" + QByteArray(plain).replace('\n', "\n,,,,,,,\n\n"),
                 plain + "Average,,,,,39.9,,\n",
                 QStringEncoder(QStringConverter::Utf16LE,
                                QStringConverter::Flag::WriteBom)(QString(plain))}) {
            QCOMPARE(importOf(listOf(saved), "Project 3 (71)"), expected);
            const auto list = listOf(saved);
            list->chooseColumn("Project 3");
            QCOMPARE(list->maximum(), 100.0);
        }
    }

    void otherFormsGiveWhatTheSiteTakes() {
        QCOMPARE(
            importOf(listOf("LastName,FirstName,ID,SIS User ID,Lab (2)\nWren,Zo,12,-08,\n"), {}),
            "Student,ID,Section,Lab (2)\r\n\"Wren, Zo\",12,,7.5\r\n");
        QCOMPARE(
            importOf(listOf("ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;"
                            "Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\n"
                            "Teilnehmer/in12;Zo Wren;z@example.org;Keine Abgabe;;100,00;-;-\n"),
                     {}),
            "ID,Vollständiger Name,Bewertung,Zuletzt geändert (Bewertung)\r\nTeilnehmer/in12,Zo "
            "Wren,7.5,-\r\n");
    }

    void moodlesMaximumIsFoundByItsHeading() {
        QCOMPARE(listOf("Maximum grade,Last modified (grade),Grade,ID number,Identifier\n"
                        ",-,,5,Participant 1\n80.00,-,,5,Participant 2\n")
                     ->maximum(),
                 80.0);
        QVERIFY(!listOf("Identifier,Grade,ID number,Last modified (grade)\nParticipant 1,,5,-\n")
                     ->maximum());
    }

    void eachFaultIsNamed() {
        const QByteArray head = "Student,ID,Section,Lab (1),Lab (2)\n";
        for (const auto& [csv, cause] : QList<std::pair<QByteArray, QString>>{
                 {"", "It is not a gradebook"},
                 {"name,basket\nAl,1 orange\n", "It is not a gradebook"},
                 {"PK\3\4", "Save the sheet as CSV"},
                 {head, "It lists no students"},
                 {head + "Al,1,A\nBo,2,A\nCy,1,A\n",
                  "Line 4: The id 1 is there twice. It is also on line 2."},
                 {head + "Al,1.2E+11,A\n", "The id is '1.2E+11'"},
                 {head + "Al,,A\n", "The id is empty"},
                 {head + "Fox, May,1,A,,9\n", "in double quotes"},
                 {head + "\"Al,1,A\n", "never closed"},
                 {head + "Al,1,A\n", "Several assignments are called 'Lab'. Give --column one of "
                                     "these: 'Lab (1)', 'Lab (2)'."},
                 {"Student,ID,id\n", "Two columns are called 'ID'"},
                 {"Student,ID,Section,Final Score\nAl,1,A,\n", "has no assignment"},
                 {"Identifier,Full name,Grade\nParticipant 1,Al,\n",
                  "needs the columns Grade and Last modified"},
                 {"Identifier,Grade,Scale,Last modified (grade)\n", "graded on a scale"},
                 {"Id,Nom,Statut,Note,Barème,Dernière modification "
                  "(note)\nParticipant1,Al,-,,\"1\n2\",-\n",
                  "graded on a scale"}}) {
            VERIFY_CONTAINS(refusal([&, text = csv] { listOf(text)->chooseColumn("Lab"); }), cause);
        }
    }

    void aPartnerIsMatchedOnlyWhenOneStudentFits() {
        struct Case {
            QStringList names;
            std::vector<Submission> rows;
            QString places;
        };
        const Submission team = rowOf("FoxAndAnn", {"1"});
        for (const Case& each : std::vector<Case>{
                 {{"Fox, Al", "Ann, Bo", "Joanna, Cy"}, {team}, "00-"},
                 {{"Fox, Al", "Ann, Bo", "Lee, Ann"}, {team}, "00-"}, // the team gives surnames
                 {{"Lee, Fox", "Ann, Bo", "Lee, Ann"}, {team}, "0??"},
                 {{"Fox, Al", "Lee, Ann"}, {team}, "0?"},
                 {{"Fox, Al", "Ann, Bo", "Ann, Cy"}, {team, rowOf("Ann", {"3"})}, "0?1"},
                 {{"Fox, Al", "Ann, Bo"}, {team, rowOf("Ann", {"2"})}, "01"},
                 {{"Fox, Al", "Ann, Bo", "Elk, Cy"}, {team, rowOf("ElkAndAnn", {"3"})}, "0?1"},
                 {{"Elk, Al", "Ann, Bo", "Fox, Cy"}, {team}, "0??"}, // that would be three
                 {{"Fox, Al", "Fox, Bo"}, {rowOf("FoxAndFox", {"1"})}, "00"},
                 {{"Fox, Al", "van der Bérg, Bo"}, {rowOf("foxAndVanDerBerg", {"1"})}, "00"},
                 {{"Fox, Al", "Lee-Ann, Bo"}, {team}, "0?"},
                 {{"Fox, Al", "Lee Ann, Bo"}, {team}, "0?"},
                 {{"Fox, Al", "Lee-Ann, Bo", "Ann, Cy"}, {team}, "0-0"},
                 {{"Fox, Al", "Lee-Ann, Bo"}, {rowOf("FoxAndLeeAnn", {"1"})}, "00"},
                 {{"Lee-Fox, Al", "Ann, Bo", "Fox, Cy"}, {team}, "00-"},
                 {{"Al Fox", "Bo J. Ann"}, {team}, "00"},
                 {{"Al Fox", "Bo Lee Ann", "Cy Ann"}, {team}, "0??"}, // Lee may be a given name
                 {{"Lee, Fox", "Elk, Ann"}, {team}, "0?"},
                 {{"Fox, Al", "Elk, Bo"}, {rowOf("BoElk", {})}, "-0"},
                 {{"Fox, Al", "Elk, Bo"}, {rowOf("user2", {})}, "-0"}}) {
            const StudentMatch match(listOfNames(each.names), each.rows,
                                     MarkingScheme(towerNimExercise()));
            QCOMPARE(each.names.join(' ') + placesOf(match), each.names.join(' ') + each.places);
        }
    }

    void theInstructorsPickWinsButNeverOverAnUpload() {
        MarkingScheme marking(towerNimExercise());
        const auto list = listOfNames({"Fox, Al", "Ann, Bo", "Elk, Cy", "Owl, Di"});
        const std::vector rows{rowOf("FoxAndAnn", {"1"}), rowOf("Owl", {"4"})};
        marking.setPartners("FoxAndAnn", {"3", "4"});
        const StudentMatch match(list, rows, marking);
        QCOMPARE(placesOf(match), "0-01");
        QCOMPARE(match.row(0).supersededIds, {"4"});
        marking.setPartners("Owl", {"2", "3"});
        QCOMPARE(placesOf(StudentMatch(list, rows, marking)), "0111");
    }

    void aListOfOneSectionIsNoOtherCourse() {
        std::vector<Submission> rows;
        for (int id = 1; id <= 9; ++id) {
            rows.push_back(rowOf(QString("T%1").arg(id), {QString::number(id)}));
        }
        const MarkingScheme marking(towerNimExercise());
        VERIFY_CONTAINS(StudentMatch(listOfNames({"A", "B"}), rows, marking).warnings().value(0),
                        "Not on the class list");
        rows.front().uploads = {"Al Fox_1_assignsubmission_file"};
        VERIFY_CONTAINS(refusal([&] { StudentMatch(listOfNames({"A"}), rows, marking); }),
                        "from another site");
        rows.front().uploads = {"anon_x7_5_Lab.zip"};
        VERIFY_CONTAINS(refusal([&] { StudentMatch(listOfNames({"A"}), rows, marking); }),
                        "anonymous");
    }

    void nobodyGetsAMarkByAGuess() {
        QVERIFY(rc::check([this] {
            const auto surname =
                rc::gen::element<QString>("Ant", "Bee", "Cat", "Dog", "Elk", "Fox");
            const auto surnames = *rc::gen::container<std::vector<QString>>(
                *rc::gen::inRange<std::size_t>(1, 8), surname);
            QStringList names;
            std::vector<Submission> rows;
            for (const QString& own : surnames) {
                names << own + ", Jo";
                if (*rc::gen::arbitrary<bool>()) {
                    rows.push_back(rowOf(own + "And" + *surname, {QString::number(names.size())}));
                }
            }
            const MarkingScheme marking(towerNimExercise());
            const StudentMatch match(listOfNames(names), rows, marking);
            for (std::size_t student = 0; student < surnames.size(); ++student) {
                const StudentMatch::Place& place = match.places()[student];
                const auto own = std::ranges::find(rows, QStringList{QString::number(student + 1)},
                                                   &Submission::userIds);
                const bool isRight =
                    own == rows.end() ? place.isPartner == place.row.has_value()
                                      : place.row == static_cast<std::size_t>(own - rows.begin());
                RC_ASSERT(isRight);
                if (place.isPartner) {
                    const QStringList members = rows[place.row.value()].members();
                    RC_ASSERT(members.back() == surnames[student]);
                    RC_ASSERT(std::ranges::count(surnames, surnames[student]) ==
                              members.count(surnames[student]));
                }
            }
            std::ranges::reverse(rows);
            const StudentMatch reversed(listOfNames(names), rows, marking);
            RC_ASSERT(std::ranges::equal(match.places(), reversed.places(), {},
                                         &StudentMatch::Place::isPartner,
                                         &StudentMatch::Place::isPartner));
        }));
    }
};

PLAYBENCH_TEST(StudentListTest)

} // namespace playbench::test

#include "StudentListTest.moc"
