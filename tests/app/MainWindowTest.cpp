#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Driving.h"
#include "views/theme/Theme.h"

#include <QLabel>
#include <QTemporaryDir>

namespace playbench::test {

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSidebarAndTheKeysChangePage() {
        MainWindow window("gauntlet");
        present(window);
        click(window, "Memory");
        QCOMPARE(window.currentPage()->accessibleName(), "Memory");
        QTest::keyClick(&window, Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(window.currentPage()->accessibleName(), "Tower Nim");
        QTest::keyClick(&window, Qt::Key_F1);
        VERIFY_CONTAINS(shownText(window), "from the top pile only");
    }

    void everyPageFitsAndIsAccessible() {
        for (const std::string& name : pageNames()) {
            MainWindow window(name);
            present(window);
            QVERIFY2(window.minimumSizeHint().boundedTo({1024, 700}) == window.minimumSizeHint(),
                     name.c_str());
            for (const QWidget* widget : window.currentPage()->findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                const bool hasName = !widget->accessibleName().isEmpty() ||
                                     (button != nullptr && !button->text().isEmpty());
                const bool tabStop = widget->isVisible() &&
                                     (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                     widget->focusProxy() == nullptr;
                QVERIFY2(hasName || !tabStop,
                         (name + ": " + widget->metaObject()->className()).c_str());
            }
            for (const QLabel* label : window.findChildren<QLabel*>()) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
            }
        }
    }

    void theThemeIsRemembered() {
        const QTemporaryDir folder;
        const SettingsStore store(folder.filePath("settings"));
        {
            MainWindow window("stack");
            present(window);
            QTest::keyClick(&window, Qt::Key_D, Qt::ControlModifier);
        }
        theme::apply(theme::Mode::Light);
        MainWindow window("stack");
        present(window);
        QVERIFY(window.palette().window().color().lightness() < 60);
    }
};

PLAYBENCH_TEST(MainWindowTest)

} // namespace playbench::test

#include "MainWindowTest.moc"
