#include "app/window/MainWindow.h"
#include "tests/support/Driving.h"
#include "tests/support/Players.h"
#include "views/welcome/Panorama.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>
#include <QWindow>

namespace playbench::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    static void chooseFromMenu(const MainWindow& window, const QString& item) {
        for (QAction* action : window.menuBar()->findChildren<QAction*>()) {
            if (action->iconText().section('\t', 0, 0) == item) {
                return action->trigger();
            }
        }
        QFAIL("There is no such item.");
    }

private slots:
    void theSidebarAndTheKeysChangePage() {
        MainWindow window("gauntlet");
        present(window);
        click(window, "Memory");
        QCOMPARE(window.currentPage()->accessibleName(), "Memory");
        QTest::keyClick(&window, Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(window.currentPage()->accessibleName(), "Tower Nim");
        QTest::keyClick(&window, Qt::Key_F1);
        VERIFY_CONTAINS(shownText(window), "from that pile only");
        VERIFY_CONTAINS(shownText(window), "Ctrl+N\nStart again");
    }

    void eachWayInLandsOnItsPageAndTab() {
        MainWindow window("stack");
        present(window);
        for (const auto& [way, page, tab] : std::vector<std::tuple<QString, QString, QString>>{
                 {"Check my work", "Check my work", ""},
                 {"Grade a class", "Grade a class", "Class"},
                 {"Watch a gauntlet", "Gauntlet", ""},
                 {"Simulate Halloween", "Town", ""},
                 {"Play the games", "Memory", ""},
                 {"Play Tower Nim", "Tower Nim", ""}}) {
            chooseFromMenu(window, "Welcome");
            QTest::keyClick(&named<QAbstractButton>(*window.currentPage(), way), Qt::Key_Return);
            QCOMPARE(window.currentPage()->accessibleName(), page);
            if (!tab.isEmpty()) {
                const auto& tabs = named<QTabBar>(*window.currentPage(), "Task");
                QCOMPARE(tabs.tabText(tabs.currentIndex()), tab);
            }
        }
    }

    void eachPartOfTheWelcomesPictureOpensItsPage() {
        MainWindow window(MainWindow::welcome);
        present(window);
        for (const auto& [across, down, page] : {std::tuple{0.2, 0.6, "Gauntlet"},
                                                 {0.5, 0.6, "Town"},
                                                 {0.8, 0.4, "Balloons"},
                                                 {0.8, 0.9, "Memory"}}) {
            auto* picture = window.showPage(MainWindow::welcome)->findChild<Panorama*>();
            QTest::mouseClick(
                picture, Qt::LeftButton, {},
                QPointF(across * picture->width(), down * picture->height()).toPoint());
            QCOMPARE(window.currentPage()->accessibleName(), page);
        }
    }

    void theMenusFollowThePage() {
        MainWindow window("nim");
        present(window);
        click(window, "Take 1 stick");
        VERIFY_CONTAINS(shownText(window), "You took 1 stick.");
        chooseFromMenu(window, "Undo");
        VERIFY_CONTAINS(shownText(window), "Take sticks from the top pile.");
        chooseFromMenu(window, "Keyboard shortcuts");
        VERIFY_CONTAINS(shownText(window), "Ctrl+Shift+C\nCopy as command");
        VERIFY_CONTAINS(shownText(window), "H\nHint");
        QApplication::activeModalWidget()->close();
        chooseFromMenu(window, "About Playbench");
        VERIFY_CONTAINS(shownText(window), "GNU GPL");
    }

    void aFileDroppedOnATextBoxIsOpened() {
        const QTemporaryDir folder;
        const QString player = writeFile(folder.filePath("player.py"), pythonPlayer());
        MainWindow window("gauntlet");
        present(window);
        dropOn(named<QLineEdit>(window, "Piles"), player);
        QCOMPARE(named<QLineEdit>(window, "Piles").text(), "5");
        QCOMPARE(named<QComboBox>(window, "Left").currentText(), player);

        dropOn(named<QLineEdit>(window, "Piles"), PLAYBENCH_SOURCE "/resources/towns/stuck.json");
        QCOMPARE(window.currentPage()->accessibleName(), "Town");
        dropOn(*window.currentPage(), writeFile(folder.filePath("notes.pdf"), "%PDF"));
        VERIFY_CONTAINS(shownText(window), "Cannot open 'notes.pdf'");
    }
};

PLAYBENCH_TEST(MainWindowTest)

} // namespace playbench::test

#include "MainWindowTest.moc"
