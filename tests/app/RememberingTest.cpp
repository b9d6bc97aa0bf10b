#include "app/window/MainWindow.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Driving.h"
#include "tests/support/Program.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

namespace playbench::test {

/// What is there again after a restart.
class RememberingTest : public QObject {
    Q_OBJECT

    /// One start of the program.
    struct Start {
        Start(const QString& file, const std::string& page) : store(file), window(page) {
            window.show();
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
        }

        QString text(const QString& field) const {
            return named<QLineEdit>(*window.currentPage(), field).text();
        }
        QString choice(const QString& field) const {
            return named<QComboBox>(*window.currentPage(), field).currentText();
        }

        SettingsStore store;
        MainWindow window;
    };

    std::optional<QTemporaryDir> m_folder;
    QString file() const { return m_folder->filePath("settings"); }

private slots:
    void init() { m_folder.emplace(); }

    void settingsComeBackUntilThePageIsReset() {
        {
            const Start first(file(), "gauntlet");
            enter(first.window, "Left", "noisy-10");
            enter(first.window, "Piles", "30");
            enter(first.window, "Games", "12x");
            named<QSlider>(first.window, "Speed").setValue(2);
        }
        {
            Start second(file(), "gauntlet");
            QCOMPARE(second.choice("Left"), "noisy-10");
            QCOMPARE(second.text("Piles"), "30");
            QCOMPARE(second.text("Games"), "12");
            QCOMPARE(named<QSlider>(second.window, "Speed").value(), 2);
            second.window.resetPage();
            QCOMPARE(second.text("Piles"), "5");
        }
        QCOMPARE(Start(file(), "gauntlet").choice("Left"), "perfect");
    }

    void badOrStaleValuesArePassedOver() {
        writeFile(file(), "[gauntlet]\nleft=/gone/player.py\npiles=-4\ngames=7\nspeed=99\n"
                          "max-size=@Invalid()\n[view]\ntext-size=huge\n");
        Start start(file(), "gauntlet");
        QCOMPARE(start.choice("Left"), "perfect");
        QCOMPARE(start.text("Piles"), "5");
        QCOMPARE(start.text("Largest pile"), "9");
        QCOMPARE(start.text("Games"), "7");
        QCOMPARE(named<QSlider>(start.window, "Speed").value(), 0);
        QCOMPARE(start.window.textSize().percent(), 100);
    }

    void theTextGrowsAsFarAsTheScreenAllows() {
        {
            Start first(file(), "gauntlet");
            enter(first.window, "Piles", "30");
            for (const double scale : {1.1, 1.25, 1.5, 1.75, 1.75}) {
                QVERIFY(QTest::qWaitForWindowActive(&first.window));
                QTest::keyClick(&first.window, Qt::Key_Plus, Qt::ControlModifier);
                QCOMPARE(first.window.devicePixelRatio(), scale);
            }
            VERIFY_CONTAINS(shownText(first.window), "the largest that fits this screen");
            QCOMPARE(first.text("Piles"), "30");
            QTest::keyClick(&first.window, Qt::Key_Minus, Qt::ControlModifier);
        }
        QCOMPARE(Start(file(), "stack").window.devicePixelRatio(), 1.5);
    }
};

PLAYBENCH_TEST(RememberingTest)

} // namespace playbench::test

#include "RememberingTest.moc"
