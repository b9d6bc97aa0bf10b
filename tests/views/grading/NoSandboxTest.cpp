#include "app/window/MainWindow.h"
#include "models/engine/java/Jdk.h"
#include "tests/support/Classwork.h"
#include "tests/support/Driving.h"
#include "views/code/CheckPage.h"

namespace playbench::test {

/// On its own, since a program looks for bubblewrap only once.
class NoSandboxTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        findJdk();
        qputenv("PATH", m_folder.path().toUtf8());
    }

    void oneConfirmationCoversMyWorkAndNobodyElses() {
        const QString stack = writeFile(m_folder.filePath("mine/PureStack.java"), javaStack());
        MainWindow window("check");
        present(window);
        Page& page = *window.currentPage();
        page.open(identifyFile(stack));
        click(page, "Check");
        WAIT_UNTIL(shownText(page).contains("Is PureStack.java your own work?"));
        click(page, "Run my code");
        WAIT_UNTIL(shownText(page).contains("75 of 100"));
        writeFile(stack, javaStack({{"size() == 0", "size() != 0"}}));
        WAIT_UNTIL(shownText(page).contains("65 of 100"));

        openIn(window, writeFile(m_folder.filePath("class.zip"),
                                 zipOf(projectOf("AProject3/") + projectOf("BProject3/"))));
        const Page& grading = *window.currentPage();
        WAIT_UNTIL(shownText(grading).contains("a submission can do all that you can"));
        QVERIFY(!named<QAbstractButton>(grading, "Run without the sandbox").isChecked());
    }

    void aStageAsksBeforeItRunsMyCode() {
        MainWindow window("stack");
        present(window);
        Page& page = *window.currentPage();
        openIn(window, writeFile(m_folder.filePath("staged/PureStack.java"), javaStack()));
        click(page, "My code");
        WAIT_UNTIL(shownText(page).contains("Is PureStack.java your own work?"));
        click(page, "Run my code");
        WAIT_UNTIL(shownText(page).contains("✓ a.equals(b) gives false"));
    }

    void anExerciseWithTestsAsksOnlyOnceToo() {
        CheckPage page;
        present(page);
        page.open(identifyFile(writeFile(m_folder.filePath("b/Baskets.java"), "class Baskets {}")));
        WAIT_UNTIL(shownText(page).contains("Is Baskets.java your own work?"));
        click(page, "Run my code");
        WAIT_UNTIL(shownText(page).contains("0 of 100"));
    }
};

PLAYBENCH_TEST(NoSandboxTest)

} // namespace playbench::test

#include "NoSandboxTest.moc"
