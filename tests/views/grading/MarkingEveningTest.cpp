#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/CourseSite.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"
#include "tests/support/Gradebook.h"
#include "tests/support/System.h"
#include "views/grading/GradePage.h"
#include "views/grading/teams/OverrideDialog.h"
#include "views/grading/teams/PartnerDialog.h"
#include "views/grading/teams/PointListDialog.h"

#include <QTextBlock>

namespace playbench::test {

/// From the download to the gradebook, in the window.
class MarkingEveningTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString totalsOf(GradePage& page) {
        settle(page.model());
        QStringList totals;
        for (int row = 0; row < page.teams().sorted()->rowCount(); ++row) {
            totals << cell(*page.teams().sorted(), row, TeamTableModel::Total);
        }
        return totals.join('|');
    }

    static QString reportOn(const GradePage& page) {
        return named<MarksView>(page, "Report").toPlainText();
    }

    static void pick(GradePage& page, const QString& team) {
        const QAbstractItemModel& rows = *page.teams().sorted();
        page.showTab(GradePage::TeamsTab);
        clickRow(named<QTableView>(page, "Team list"),
                 rows.match(rows.index(0, 0), Qt::DisplayRole, team).value(0).row());
    }

    static void pressNext(GradePage& page) {
        page.window()->activateWindow(); // a dialog had the keyboard
        QVERIFY(QTest::qWaitForWindowActive(page.window()));
        QTest::keyClick(&page, Qt::Key_F8);
    }

    static QDialog& dialogOn(const GradePage& page) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *page.findChild<QDialog*>();
    }

    QByteArray exportFrom(GradePage& page, const QString& action, const QString& name) {
        page.showTab(GradePage::GradeTab);
        answerWith(m_folder.filePath(name));
        const QList<QAction*> actions = page.grading().exports().actions();
        (*std::ranges::find(actions, action, &QAction::text))->trigger();
        return readFile(m_folder.filePath(name));
    }

    void decideEachOpenCase(GradePage& page) {
        pressNext(page);
        VERIFY_CONTAINS(reportOn(page), "Who is Smith?");
        click(page, "Partners…");
        named<QListWidget>(dialogOn(page), "Students without an upload")
            .item(1)
            ->setCheckState(Qt::Checked);
        click(dialogOn(page), "Set partners");
        VERIFY_CONTAINS(reportOn(page), "Smith, Sue (id 15) shares this mark");

        pressNext(page);
        const auto& older = named<SourceView>(page, "Another version's source");
        QVERIFY(older.isVisible());
        QCOMPARE(older.extraSelections().size(), 1);
        VERIFY_CONTAINS(older.extraSelections().front().cursor.selectedText(), "size() != 0");
        click(page, "Use the left one");
        settle(page.model());
        QVERIFY(reportOn(page).startsWith("Lynx: 95 of 100"));

        pressNext(page);
        QVERIFY(reportOn(page).startsWith("newtned: no total"));
    }

    void giveTheInstructorsWord(GradePage& page) {
        pick(page, "heronhal");
        const auto& source = named<SourceView>(page, "Source");
        const auto marked = [&] {
            return source.document()->findBlockByNumber(source.markedLine() - 1).text();
        };
        QVERIFY(source.isReadOnly());
        QCOMPARE(source.toPlainText(), javaStack({{"return items.get(", "return items.remove("}}));
        choose(page, "File", "TowerNimPlayer.java");
        QCOMPARE(source.markedLine(), 0);
        QTest::keyClick(&named<MarksView>(page, "Report"), Qt::Key_Tab);
        QTest::keyClick(&named<MarksView>(page, "Report"), Qt::Key_Return);
        VERIFY_CONTAINS(marked(), "\"peek");
        enter(page, "Comment for the team", "<b>Come & see me.");
        click(page, "Set points…");
        choose(dialogOn(page), "Item", "peek");
        typeIn(dialogOn(page), "Points", "5");
        click(dialogOn(page), "Set points");
        VERIFY_CONTAINS(reportOn(page), "From your instructor: <b>Come & see me.");

        pick(page, "Ibex");
        click(page, "Excuse the late penalty");
        QMenu& earlier = *named<QToolButton>(page, "Use an earlier comment").menu();
        emit earlier.aboutToShow();
        earlier.actions().front()->trigger();
        VERIFY_CONTAINS(reportOn(page), "From your instructor: <b>Come & see me.");
        click(page, "Adjust…");
        typeIn(dialogOn(page), "Points", "a few points for the effort that went into it");
        click(dialogOn(page), "Add");
        QCoreApplication::processEvents();
        QVERIFY(dialogOn(page).height() >= dialogOn(page).heightForWidth(dialogOn(page).width()));
        typeIn(dialogOn(page), "Points", "+9");
        click(dialogOn(page), "Add");
        VERIFY_CONTAINS(shownText(dialogOn(page)), "Fill this in");
        typeIn(dialogOn(page), "Reason", "Found a slip in the handout");
        click(dialogOn(page), "Add");
        pick(page, "Vole, Vi");
        enter(page, "Mark, or empty for none", "0");
    }

private slots:
    void aCanvasClassGoesTheWholeWay() {
        const SettingsStore settings(m_folder.filePath("canvas-settings"));
        MainWindow window("gauntlet");
        present(window);
        openIn(window,
               writeFile(m_folder.filePath("submissions.zip"), zipOf(firstCanvasDownload())));
        auto& page = *qobject_cast<GradePage*>(window.currentPage());
        const QAbstractItemModelTester tester(page.teams().sorted()->sourceModel());
        const QAbstractItemModel& failures = *named<QTableView>(page, "Most failed items").model();
        const QAbstractItemModelTester failureTester(const_cast<QAbstractItemModel*>(&failures));
        openIn(window, writeFile(m_folder.filePath("notes.csv"), "a,b\n"));
        settle(page.model());
        VERIFY_CONTAINS(shownText(page), "It is not a gradebook");
        openIn(window, writeFile(m_folder.filePath("grades.csv"), canvasGradebook()));
        settle(page.model());
        choose(page, "Class list", "Project 3 (71)");
        settle(page.model());
        enter(page, "Piles", "5");
        enter(page, "Largest pile", "9");
        click(page, "Grade");
        QCOMPARE(totalsOf(page), "95|88|95|decide|decide|95|||");
        QCOMPARE(cell(failures, 0) + ' ' + cell(failures, 0, FailureTableModel::Teams),
                 "peek 1 of 6");
        enter(page, "Late penalty", "10%");
        QVERIFY(!page.model().isBusy()); // no Java runs
        QCOMPARE(totalsOf(page), "95|88|85.5|decide|decide|95|||");

        decideEachOpenCase(page);
        giveTheInstructorsWord(page);
        const QString decided = "95|90|104|95|decide|95||0";
        QCOMPARE(totalsOf(page), decided);
        while (page.model().canUndo()) {
            click(page, "Undo");
        }
        QCOMPARE(totalsOf(page), "95|88|95|decide|decide|95|||");
        while (page.model().canRedo()) {
            click(page, "Redo");
        }
        QCOMPARE(totalsOf(page), decided);

        openIn(window,
               writeFile(m_folder.filePath("elsewhere/late.zip"), zipOf(secondCanvasDownload())));
        WAIT_UNTIL(shownText(page).contains("an earlier download of this class"));
        click(page, "Keep that marking");
        settle(page.model());
        click(page, "Grade");
        QCOMPARE(totalsOf(page), "95|81|104|95|decide|95|85.5|");
        VERIFY_CONTAINS(shownText(page),
                        "New since the earlier download: Vole. Changed since the earlier "
                        "download: heronhal. Look again at your decisions for: heronhal, Vole.");
        for (const char* team : {"heronhal", "Vole"}) {
            pick(page, team);
            click(page, "My decisions still stand");
        }
        QCOMPARE(page.teams().countToDecide(), 1U);

        const QString expected = "11=95 12=95 13=95 15=95 16=81 17=104 18=95 20=85.5";
        QCOMPARE(canvasImport(exportFrom(page, "Marks for Canvas…", "import.csv")), expected);
        VERIFY_CONTAINS(shownText(page), "Left as they are: 1 undecided, 1 who handed in nothing.");
        const auto feedback =
            canvasFeedback(exportFrom(page, "Feedback for Canvas or Moodle…", "feedback.zip"),
                           secondCanvasDownload());
        QCOMPARE(feedback.size(), 6);
        VERIFY_CONTAINS(feedback["17"], "Ibex: 104 of 100");
        VERIFY_CONTAINS(feedback["17"], "&lt;b&gt;Come &amp; see me.");
        page.grading().exports().exportForSite(m_folder.filePath("grades.csv"));
        VERIFY_CONTAINS(shownText(page), "would replace the class list");
        runInShell(page.command() + " --gradebook " + m_folder.filePath("again.csv"));
        QCOMPARE(canvasImport(readFile(m_folder.filePath("again.csv"))), expected);

        GradePage next;
        openAndSettle(next, m_folder.filePath("elsewhere/late.zip"));
        QVERIFY(!next.model().offer().get());
        QCOMPARE(next.model().studentList().column(), "Project 3 (71)");
        QCOMPARE(next.model().marking().teams, page.model().marking().teams);
    }

    void anItemByHandAndMoodlesMaximum() {
        GradePage page;
        present(page);
        openAndSettle(page,
                      writeFile(m_folder.filePath("sheet.csv"),
                                "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
                                "Participant 7,May Fox,,100.00,-\n"));
        openAndSettle(page, writeFile(m_folder.filePath("moodle.zip"),
                                      zipOf(projectOf("May Fox_7_assignsubmission_file/"))));
        enter(page, "Piles", "5");
        enter(page, "Largest pile", "9");
        click(page, "Grade");
        QCOMPARE(totalsOf(page), "95");
        click(page, "Add an item…");
        typeIn(dialogOn(page), "Points", "10");
        typeIn(dialogOn(page), "Name", "push");
        click(dialogOn(page), "Add");
        VERIFY_CONTAINS(shownText(dialogOn(page)), "There is already an item called 'push'");
        typeIn(dialogOn(page), "Name", "Javadoc");
        click(dialogOn(page), "Add");
        QCOMPARE(totalsOf(page), "decide");
        pressNext(page);
        QTest::keyClick(page.focusWidget(), Qt::Key_Return);
        QTest::keyClicks(dialogOn(page).focusWidget(), "8\r");
        QCOMPARE(totalsOf(page), "103");

        page.showTab(GradePage::GradeTab);
        const QString out = m_folder.filePath("sheet-out.csv");
        page.grading().exports().exportForSite(out);
        QCOMPARE(moodleImport(readFile(out), 100), "7=100");
        VERIFY_CONTAINS(shownText(page), "above its maximum: May Fox (id 7) from 103.");
        VERIFY_CONTAINS(shownText(page), "In Moodle, upload the marks first");

        // The worksheet is downloaded again, and now has a mark that was given in Moodle.
        const QString sheet = m_folder.filePath("sheet.csv");
        writeFile(sheet, readFile(sheet).replace("Fox,,", "Fox,40.00,"));
        for (const auto& [answer, marks] :
             {std::pair{"Cancel", "7=100"}, {"Keep them", ""}, {"Replace them", "7=100"}}) {
            QString shown;
            whenAsked<QDialog>([&shown, button = answer](QDialog& dialog) {
                shown = named<QListWidget>(dialog, "Students with another mark").item(0)->text();
                click(dialog, button);
            });
            QVERIFY(!page.command().contains("--replace-marks"));
            page.grading().exports().exportForSite(out);
            QCOMPARE(shown, "May Fox (id 7) has 40 there, and 100 here");
            QCOMPARE(moodleImport(readFile(out), 100), marks);
        }
        QVERIFY(QFile::remove(out));
        runInShell(page.command());
        QCOMPARE(moodleImport(readFile(out), 100), "7=100");
        openAndSettle(page, sheet);
        QVERIFY(!page.command().contains("--replace-marks"));

        click(page, "1 item…");
        click(dialogOn(page), "Remove");
        QCOMPARE(totalsOf(page), "95");
        QCOMPARE(runInShell(page.command() + " --json").json()["submissions"][0]["total"], 95);
    }
};

PLAYBENCH_TEST(MarkingEveningTest)

} // namespace playbench::test

#include "MarkingEveningTest.moc"
