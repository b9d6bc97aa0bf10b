#include "app/window/EventLoop.h"
#include "app/window/MainWindow.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Classwork.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"
#include "tests/support/Gradebook.h"
#include "tests/support/System.h"
#include "views/grading/GradePage.h"

#include <csignal>

namespace playbench::test {

/// No way of leaving the Grade page loses a decision.
class UnsavedMarkingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsStore> m_settings;

    QString at(const QString& name) const { return m_folder->filePath(name); }

    QString savedComment(const QString& name = "marking.json") const {
        return readMarking(at(name), towerNimExercise()).teams.value("Owl").comment;
    }

    /// Grades a class of one team, and types a comment for it without pressing Enter.
    GradePage& typeComment(MainWindow& window) const {
        present(window);
        auto& page = *qobject_cast<GradePage*>(window.currentPage());
        openAndSettle(page, writeFile(at("OwlProject3.zip"), "not a zip"));
        page.grading().saveMarkingAs(at("marking.json"));
        page.model().grade(page.model().marking().settings);
        settle(page.model());
        page.showTab(GradePage::TeamsTab);
        typeIn(page, "Comment for the team", "See me");
        return page;
    }

private slots:
    void init() {
        m_folder.emplace();
        m_settings.emplace();
    }
    void cleanup() { m_settings.reset(); }

    void aHalfTypedCommentStaysWithItsOwnDownload() {
        MainWindow window("class");
        GradePage& page = typeComment(window);
        openAndSettle(page, writeFile(at("other/FoxProject3.zip"), "not a zip"));
        QCOMPARE(readMarking(at("marking.json"), towerNimExercise()).teams.value("Owl").comment,
                 "See me");
        QVERIFY(page.model().marking().teams.isEmpty());
    }

    void decisionsThatCouldNotBeSavedAreOfferedNextTime() {
        QByteArray whole;
        {
            MainWindow window("class");
            typeComment(window);
            whole = readFile(at("marking.json"));
            writeFile(at("marking.json"), "{ half typed");
            answerWith(QMessageBox::Cancel);
            QVERIFY(!window.close());
            answerWith(QMessageBox::Discard);
            QVERIFY(window.close());
        }
        QCOMPARE(readFile(at("marking.json")), "{ half typed");
        writeFile(at("marking.json"), whole);
        for (const bool isFirstTime : {true, false}) {
            GradePage page;
            present(page);
            openAndSettle(page, at("OwlProject3.zip"));
            QCOMPARE(shownText(page).contains("A copy has its 1 decision."), isFirstTime);
            if (isFirstTime) {
                click(page, "Restore them");
                settle(page.model());
            }
            QCOMPARE(savedComment(), "See me");
        }
    }

    void onAFullDiskTheClassStaysOpenUntilItIsSaved() {
        SKIP_ON("windows", "It cannot limit the size of files.");
        MainWindow window("class");
        GradePage& page = typeComment(window);
        std::optional<DiskFault> fault(std::in_place, DiskFault::Kind::FullDisk, 0);
        commitTypedText();
        page.model().openSample();
        page.model().open(at("another"));
        page.model().chooseExercise({"baskets"});
        QString question;
        whenAsked<QMessageBox>([&](QMessageBox& box) {
            question = box.text();
            fault.reset();
            answerWith(at("elsewhere.json"));
            box.button(QMessageBox::Save)->click();
        });
        const bool closed = window.close();
        fault.reset();
        QVERIFY(closed);
        VERIFY_CONTAINS(question, "will be lost");
        QCOMPARE(savedComment("elsewhere.json"), "See me");
    }

    void aCommentBeingTypedOutlivesSigterm() {
        SKIP_ON("windows", "It has no SIGTERM.");
        std::optional<MainWindow> window("class");
        typeComment(*window);
        QCOMPARE(savedComment(), "");
        QTimer::singleShot(0, [] { std::raise(SIGTERM); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, runEventLoop());
        window.reset();
        QCOMPARE(savedComment(), "See me");
    }
};

PLAYBENCH_TEST(UnsavedMarkingTest)

} // namespace playbench::test

#include "UnsavedMarkingTest.moc"
