#include "views/grading/check/CheckPage.h"
#include "app/window/MainWindow.h"
#include "app/window/OldSettings.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Classwork.h"
#include "tests/support/Driving.h"

namespace playbench::test {

class CheckPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void myWorkIsCheckedAgainOnEverySave() {
        const QString stack = writeFile(m_folder.filePath("mine/PureStack.java"),
                                        javaStack({{"size() == 0", "size() != 0"}}));
        CheckPage page;
        present(page);
        page.open(stack);
        click(page, "Check");
        const auto checks = [&] { return named<MarksView>(page, "Checks").toPlainText(); };
        WAIT_UNTIL(checks().contains("65 of 100"));
        VERIFY_CONTAINS(checks(), "s.isEmpty()");
        VERIFY_CONTAINS(checks(), "not written yet");
        VERIFY_CONTAINS(checks(), "a folder named <team>Project3");
        writeFile(stack, javaStack());
        WAIT_UNTIL(checks().contains("75 of 100"));

        typeIn(page, "Piles", "2");
        QTest::keyClick(page.focusWidget(), Qt::Key_F5);
        VERIFY_CONTAINS(shownText(page), "Checking PureStack.java");
        click(page, "Stop checking");
        QVERIFY(!shownText(page).contains("each time you save"));
    }

    void anyFileOfAnExerciseFindsItsChecklist() {
        const QString cards = m_folder.filePath("repo/src/main/forneymon/cards/");
        const QByteArray flipping =
            readFile(":/exercises/forneymon/solution/FlippingForneymonCard.java");
        writeFile(cards + "ForneymonCard.java",
                  readFile(":/exercises/forneymon/solution/ForneymonCard.java"));
        writeFile(cards + "FlippingForneymonCard.java", QByteArray(flipping).replace("||", "&&"));
        MainWindow window("nim");
        present(window);
        window.open(writeFile(cards + "../species/Burnymon.java", "class Burnymon {}"));
        Page& page = *window.currentPage();
        const auto checks = [&] { return named<MarksView>(page, "Checks").toPlainText(); };
        WAIT_UNTIL(checks().contains("Press Check to compile and run repo"));
        click(page, "Check");
        WAIT_UNTIL(checks().contains("93 of 100"));
        VERIFY_CONTAINS(checks(), "Items that pass: 18 of 19");
        VERIFY_CONTAINS(checks(), "FlippingForneymonCard.java:23, in match");
        QCOMPARE(named<QComboBox>(page, "Exercise").currentText(), "Forneymon cards");
        QVERIFY(!shownText(page).contains("Piles"));
        writeFile(cards + "FlippingForneymonCard.java", flipping);
        WAIT_UNTIL(checks().contains("100 of 100"));

        window.open(writeFile(m_folder.filePath("b/Baskets.java"), "class Baskets {}"));
        WAIT_UNTIL(checks().contains("Baskets. Each item will pass or fail"));
    }

    void aFolderWithNoWorkStaysOnThisPage() {
        writeFile(m_folder.filePath("begun/notes.txt"), "");
        MainWindow window("check");
        present(window);
        const Page* page = window.currentPage();
        window.open(m_folder.filePath("begun"));
        QCOMPARE(window.currentPage(), page);
        click(*window.currentPage(), "Check");
        WAIT_UNTIL(named<MarksView>(window, "Checks").toPlainText().contains("It holds notes.txt"));
    }

    void settingsFromWhenItWasATabStillApply() {
        const SettingsStore store(writeFile(
            m_folder.filePath("old.conf"), "[class]\ntab=1\ncheck-piles=17\n[view]\npage=class\n"));
        migrateSettings();
        const MainWindow window(MainWindow::rememberedPage());
        QCOMPARE(window.currentPage()->accessibleName(), "Check my work");
        QCOMPARE(named<QLineEdit>(*window.currentPage(), "Piles").text(), "17");
    }
};

PLAYBENCH_TEST(CheckPageTest)

} // namespace playbench::test

#include "CheckPageTest.moc"
