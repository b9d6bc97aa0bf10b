#include "views/grading/GradePage.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/support/SandboxChoice.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Classwork.h"
#include "tests/support/Driving.h"
#include "tests/support/Gradebook.h"
#include "tests/support/System.h"
#include "views/grading/TotalsHistogram.h"
#include "views/grading/teams/OverrideDialog.h"
#include "views/grading/teams/TeamDialog.h"
#include "views/tournament/TournamentPage.h"

#include <QHeaderView>

namespace playbench::test {

class GradePageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void theSampleClassIsOneClickAway() {
        GradePage page;
        const QAbstractItemModelTester classTester(page.teams().sorted()->sourceModel());
        present(page);
        WAIT_UNTIL(shownText(page).contains("99.8%, 25 pts"));
        enter(page, "Games, at least", "200");
        click(page, "Grade a sample class");
        settle(page.model());
        auto& table = named<QTableView>(page, "Teams");
        table.sortByColumn(TeamTableModel::Total, Qt::DescendingOrder);
        QCOMPARE(cell(*table.model(), 0), "BadgerAndFinch");
        QCOMPARE(named<TotalsHistogram>(page, "Histogram of totals").counts().at(11), 1.0);
        clickRow(table, 0);
        VERIFY_CONTAINS(named<MarksView>(page, "Report").toPlainText(),
                        "BadgerAndFinch: 110 of 100");
        VERIFY_CONTAINS(named<MarksView>(page, "Report").toPlainText(),
                        "10 points of extra credit, for wins");
        // The sample's stack is a solution, so only its outline is shown.
        VERIFY_CONTAINS(named<SourceView>(page, "Source").toPlainText(), "public void push");
        QVERIFY(!named<SourceView>(page, "Source").toPlainText().contains("items.add"));
        clickRow(named<QTableView>(page, "Team list"), 2);
        const QString chosen = cell(*table.model(), 2);
        page.showTab(GradePage::GradeTab);
        click(page, "Grade");
        settle(page.model());
        QCOMPARE(table.currentIndex().data(), chosen);
    }

    void eachExerciseHasASampleClass() {
        GradePage page;
        present(page);
        for (const auto& [title, totals] :
             {std::pair{"Forneymon cards", "100 83 84 93 89 89 89 93"},
              {"Baskets", "100 95 95 91 94 75 96 94"}}) {
            choose(page, "Exercise", title);
            click(page, "Grade a sample class");
            settle(page.model());
            QStringList found;
            for (const Marks& marks : page.model().marks()) {
                found << pointsText(marks.total());
            }
            QCOMPARE(found.join(' '), totals);
            QVERIFY(!shownText(page).contains("Piles") &&
                    !named<QPushButton>(page, "Hold a tournament").isVisible());
        }
    }

    void aDownloadFindsItsExerciseAndComesBackToIt() {
        const SettingsStore store(m_folder.filePath("download-settings"));
        const QString download = m_folder.filePath("lab-submissions");
        writeFile(download + "/ann/Baskets.java",
                  readFile(":/exercises/baskets/solution/Baskets.java"));
        writeFile(download + "/bob/Counter.java", readFile(":/starters/exercise/Counter.java"));
        writeExampleExercise(m_folder.filePath("counter"));
        const auto gradeAndTell = [](GradePage& page) {
            settle(page.model());
            click(page, "Grade");
            settle(page.model());
            return named<QComboBox>(page, "Exercise").currentText() + ' ' +
                   cell(*page.teams().sorted(), 0, TeamTableModel::Total) + ' ' +
                   cell(*page.teams().sorted(), 1, TeamTableModel::Total);
        };
        {
            GradePage page;
            present(page);
            openAndSettle(page, download);
            QCOMPARE(gradeAndTell(page), "Baskets 100 0");
            openAndSettle(page, m_folder.filePath("counter/exercise.json"));
            QCOMPARE(gradeAndTell(page), "Folder: counter 0 100");
            page.model().decide("ann", {{{"counting", {5, {}}}}, {}});
        }
        GradePage page;
        present(page);
        openAndSettle(page, download);
        QCOMPARE(gradeAndTell(page), "Folder: counter 5 100");
        QCOMPARE(runInShell(page.command() + " --json").json()["submissions"][0]["total"], 5);

        const QString model = m_folder.filePath("counter/Counter.java");
        writeFile(model, readFile(model).replace("++", "--"));
        gradeAndTell(page);
        VERIFY_CONTAINS(shownText(page), "The model solution loses points");
        QVERIFY(page.model().marks().empty());
    }

    void anOverrideIsThereNextTime() {
        const QString download = writeFile(m_folder.filePath("OwlProject3.zip"), "not a zip");
        for (const bool firstTime : {true, false}) {
            GradePage page;
            present(page);
            openAndSettle(page, download);
            click(page, "Grade");
            settle(page.model());
            if (firstTime) {
                click(page, "Next to decide");
                click(page, "Set points…");
                auto& dialog = *page.findChild<OverrideDialog*>();
                typeIn(dialog, "Points", "many");
                click(dialog, "Set points");
                VERIFY_CONTAINS(shownText(dialog), "not 'many'");
                typeIn(dialog, "Points", "7,5");
                typeIn(dialog, "Comment, which the team will see", "<b>seen in class");
                click(dialog, "Set points");
            }
            QCOMPARE(page.model().marks().front().items.front().points, 7.5);
            QCOMPARE(cell(*page.teams().sorted(), 0, TeamTableModel::Total), "decide");
            VERIFY_CONTAINS(named<MarksView>(page, "Report").toPlainText(), "<b>seen in class");
            page.grading().exports().exportMarks(m_folder.filePath("marks.csv"));
            VERIFY_CONTAINS(readFile(m_folder.filePath("marks.csv")), "Owl,Owl,,,no,,,7.5,,");
        }
    }

    void rowsThatAreSplitOrJoinedStaySo() {
        const QString download = m_folder.filePath("three");
        for (const char* uploader : {"antal_1_51", "beejo_2_52", "catmo_3_53"}) {
            writeFile(download + '/' + uploader + "_antAndBeeProject3.zip", zipOf(projectOf("")));
        }
        const auto totals = [](GradePage& page) {
            QStringList rows;
            settle(page.model());
            for (int row = 0; row < page.teams().sorted()->rowCount(); ++row) {
                rows << cell(*page.teams().sorted(), row, TeamTableModel::Ids) + ": " +
                            cell(*page.teams().sorted(), row, TeamTableModel::Total);
            }
            return rows.join("; ");
        };
        {
            GradePage page;
            present(page);
            openAndSettle(page, download);
            page.model().grade(settingsWith({{"piles", 5}, {"max_size", 9}}));
            QCOMPARE(totals(page), "1, 2: 95; 3: decide");
            clickRow(named<QTableView>(page, "Teams"), 1);
            click(page, "Accept it as it is");
            QCOMPARE(totals(page), "1, 2: 95; 3: 95");
            click(page, "Split or join…");
            click(*page.findChild<TeamDialog*>(), "Join");
            QCOMPARE(totals(page), "1, 2, 3: 95");
        }
        GradePage page;
        present(page);
        openAndSettle(page, download);
        QCOMPARE(totals(page), "1, 2, 3: ");
        click(page, "Grade");
        QCOMPARE(totals(page), "1, 2, 3: 95");
        page.showTab(GradePage::TeamsTab);
        click(page, "Split or join…");
        click(*page.findChild<TeamDialog*>(), "Split: a row for each");
        QCOMPARE(totals(page), "1: 95; 2: 95; 3: 95");

        const QString upload = download + "/antal_1_51_antAndBeeProject3.zip";
        page.showTab(GradePage::GradeTab);
        page.grading().exports().exportMarks(upload);
        VERIFY_CONTAINS(shownText(page), "would replace a file of the download");
        QVERIFY(readFile(upload).startsWith("PK"));
    }

    void shiftF5StopsGrading() {
        GradePage page;
        present(page);
        click(page, "Grade a sample class");
        QVERIFY(page.model().isBusy());
        QTest::keyClick(&page, Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!page.model().isBusy());
    }

    void theCopiedCommandsGiveThePagesResults() {
        const QString download = m_folder.filePath("Ada's $class");
        writeFile(download + "/a_1_1_AProject3.zip", zipOf(projectOf("")));
        writeFile(download + "/b_2_2_BProject3.zip", "not a zip");
        GradePage page;
        present(page);
        QVERIFY_THROWS_EXCEPTION(InputError, page.command()); // the sample is no file
        openAndSettle(page, download);
        enter(page, "Piles", "20");
        enter(page, "Games, at least", "200");
        click(page, "Grade");
        settle(page.model());
        page.model().decide("A", {{{"push", {1.5, {}}}}, {}});
        const QJsonValue team = runInShell(page.command() + " --json").json()["submissions"][0];
        QCOMPARE(team["points"]["push"], 1.5);
        QCOMPARE(team["total"].toDouble(), page.model().marks().front().total().value());
        QCOMPARE(team["win_rate"].toDouble(), page.model().marks().front().rate.value());

        TournamentPage night;
        present(night);
        night.form().setTeamSource([&] { return &page.model(); });
        night.form().takeGradedTeams(true);
        night.form().addPlayers({"perfect", "random"});
        enter(night, "Largest pile", "2");
        enter(night, "Games for each pair", "50");
        click(night, "Start");
        WAIT_UNTIL(night.model().state() == TournamentModel::State::Ready);
        night.evening().skip();
        const auto& table = *named<QTableView>(night, "Standings and cross table").model();
        const QJsonValue standings = runInShell(night.command() + " --json").json()["standings"];
        QCOMPARE(table.rowCount(), 3);
        for (int row = 0; row < table.rowCount(); ++row) {
            QCOMPARE(cell(table, row, CrossTableModel::Name), standings[row]["name"].toString());
            QCOMPARE(cell(table, row, CrossTableModel::Wins),
                     QString("%1.0%").arg(standings[row]["wins"].toInt()));
        }
    }

    void marksOutlastAChangeOfPointsButNotOfParameters() {
        GradebookModel model(towerNimExercise());
        model.open(writeFile(m_folder.filePath("KiteProject3.zip"), "not a zip"));
        finishFiles(model);
        model.grade(model.marking().settings);
        settle(model);
        const QString path = m_folder.filePath("kite.json");
        model.saveMarkingAs(path, model.marking().settings);
        finishFiles(model);
        writeFile(path, readFile(path).replace("\"push\": 15", "\"push\": 2"));
        WAIT_UNTIL(model.marking().points["push"] == 2);
        QCOMPARE(model.marks().size(), 1U);
        model.saveMarkingAs(path, settingsWith({{"piles", 7}}));
        finishFiles(model);
        QCOMPARE(model.marks().size(), 0U);
    }

    void permissionToRunUnconfinedGoesWithItsTick() {
        const SandboxChoice sandbox;
        {
            const GradePage page(sandbox);
            named<QAbstractButton>(page, "Run without the sandbox").setChecked(true);
            QVERIFY(sandbox.get() == Confinement::Unconfined);
        }
        QVERIFY(sandbox.get() == Confinement::Sandboxed);
    }

    void theExerciseIsThereNextTime() {
        const SettingsStore store(m_folder.filePath("exercise-settings"));
        {
            GradePage page;
            present(page);
            choose(page, "Exercise", "Baskets");
        }
        GradePage page;
        QCOMPARE(page.model().choice().exercise, "baskets");
    }

    void settingsAreThereNextTime() {
        const SettingsStore store(m_folder.filePath("settings"));
        QString command;
        {
            GradePage page;
            present(page);
            enter(page, "Piles", "12");
            TournamentPage night;
            present(night);
            night.form().addPlayers({"perfect", "random", "take-one"});
            enter(night, "Piles", "7");
            enter(night, "Seed", "11");
            command = night.command();
        }
        GradePage page;
        VERIFY_CONTAINS(command, "tournament perfect random take-one --piles 7");
        QCOMPARE(TournamentPage().command(), command);
        writeFile(m_folder.filePath("two/a_1_1_AProject3.zip"), "");
        page.showTab(GradePage::GradeTab);
        openAndSettle(page, m_folder.filePath("two"));
        VERIFY_CONTAINS(page.command(), "--piles 12");
    }
};

PLAYBENCH_TEST(GradePageTest)

} // namespace playbench::test

#include "GradePageTest.moc"
