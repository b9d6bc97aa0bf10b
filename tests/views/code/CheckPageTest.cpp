#include "views/code/CheckPage.h"
#include "app/window/MainWindow.h"
#include "app/window/SettingsMigration.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Classwork.h"
#include "tests/support/Driving.h"
#include "views/code/SourceView.h"
#include "views/widgets/ReportView.h"
#include <QListView>

namespace playbench::test {

class CheckPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The page's words, with each row of the list and what is told of the chosen one.
    static QString checksOn(const QWidget& page) {
        const QAbstractItemModel& list = *named<QListView>(page, "Checks").model();
        QStringList lines{shownText(page), named<ReportView>(page, "What happened").toPlainText()};
        for (int row = 0; row < list.rowCount(); ++row) {
            lines << list.index(row, 0).data(Qt::AccessibleTextRole).toString();
        }
        return lines.join('\n');
    }

private slots:
    void myWorkIsCheckedAgainOnEverySave() {
        const QString stack = writeFile(m_folder.filePath("mine/PureStack.java"),
                                        javaStack({{"size() == 0", "size() != 0"}}));
        CheckPage page;
        present(page);
        page.open(identifyFile(stack));
        click(page, "Check");
        const auto checks = [&] { return checksOn(page); };
        WAIT_UNTIL(checks().contains("65 of 100"));
        VERIFY_CONTAINS(checks(), "s.isEmpty()");
        VERIFY_CONTAINS(checks(), "player and 1 more, not yet");
        QCOMPARE(cell(*page.model().list(), 0), "isEmpty");
        VERIFY_CONTAINS(checks(), "a folder named <team>Project3");
        writeFile(stack, javaStack());
        WAIT_UNTIL(checks().contains("75 of 100"));

        const QSignalSpy changes(&page.model(), &CheckModel::changed);
        typeIn(page, "Piles", "2");
        QTest::keyClick(page.focusWidget(), Qt::Key_F5);
        WAIT_UNTIL(!changes.isEmpty() && !page.model().isChecking());
        QCOMPARE(page.model().result()->marking.settings.parameters["piles"], 2U);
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
        openIn(window, writeFile(cards + "../species/Burnymon.java", "class Burnymon {}"));
        Page& page = *window.currentPage();
        const auto checks = [&] { return checksOn(page); };
        WAIT_UNTIL(checks().contains("Press Check to compile and run repo"));
        click(page, "Check");
        WAIT_UNTIL(checks().contains("93 of 100"));
        VERIFY_CONTAINS(checks(), "Items that pass: 18 of 19");
        VERIFY_CONTAINS(checks(), "FlippingForneymonCard.java:23, in match");
        QCOMPARE(named<SourceView>(page, "Your source").markedLine(), 23);
        QCOMPARE(named<QComboBox>(page, "Exercise").currentText(), "Forneymon cards");
        QVERIFY(!shownText(page).contains("Piles"));
        writeFile(cards + "FlippingForneymonCard.java", flipping);
        WAIT_UNTIL(checks().contains("100 of 100"));

        openIn(window, writeFile(m_folder.filePath("b/Baskets.java"), "class Baskets {}"));
        WAIT_UNTIL(checks().contains("Baskets. Each item will pass or fail"));
    }

    void aFolderWithNoWorkStaysOnThisPage() {
        writeFile(m_folder.filePath("begun/notes.txt"), "");
        MainWindow window("check");
        present(window);
        const Page* page = window.currentPage();
        openIn(window, m_folder.filePath("begun"));
        QCOMPARE(window.currentPage(), page);
        click(*window.currentPage(), "Check");
        WAIT_UNTIL(checksOn(window).contains("It holds notes.txt"));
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
