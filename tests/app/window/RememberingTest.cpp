#include "app/window/MainWindow.h"
#include "app/window/TextSize.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Driving.h"
#include "tests/support/Players.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

namespace playbench::test {

/// What is there again after a restart.
class RememberingTest : public QObject {
    Q_OBJECT

    /// One start of the program.
    struct Start {
        explicit Start(const QString& file, const QString& page = {})
            : store(file), window(page.isEmpty() ? MainWindow::rememberedPage() : page) {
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
        QCOMPARE(Start(file(), "gauntlet").choice("Left"), "noisy-38");
    }

    void theWindowComesBackAsItWasUntilEverythingIsReset() {
        {
            Start first(file());
            QCOMPARE(first.window.currentPage()->accessibleName(), "Welcome");
            click(first.window, "Watch a gauntlet");
            enter(first.window, "Piles", "30");
            QTest::keyClick(&first.window, Qt::Key_D, Qt::ControlModifier);
            first.window.resize(1111, 666);
            first.window.close();
        }
        theme::apply(theme::Mode::Light);
        {
            Start second(file());
            QCOMPARE(second.window.currentPage()->accessibleName(), "Gauntlet");
            QCOMPARE(second.window.size(), QSize(1111, 666));
            QVERIFY(second.window.palette().window().color().lightness() < 60);
            second.window.resetEverything();
            QCOMPARE(second.window.size(), QSize(1280, 800));
        }
        Start third(file());
        QCOMPARE(third.window.currentPage()->accessibleName(), "Welcome");
        QCOMPARE(theme::mode(), theme::Mode::Light);
        third.window.showPage("gauntlet");
        QCOMPARE(third.text("Piles"), "5");
    }

    void aRememberedProgramIsNotRunUnasked() {
        const QString player = writeFile(m_folder->filePath("player.py"),
                                         "open(__file__ + '.ran', 'w')\n" + pythonPlayer());
        writeFile(
            file(),
            QString("[analyse]\nplayer=%1\n[gauntlet]\nleft=%1\n"
                    "[nim]\nagainst=Another player\nopponent=%1\nstarter=Your opponent (Right)\n")
                .arg(player)
                .toUtf8());
        Start start(file(), "analyse");
        QCOMPARE(start.choice("Player"), player);
        start.window.showPage("gauntlet");
        QCOMPARE(start.choice("Left"), player);
        start.window.showPage("nim");
        WAIT_UNTIL(shownText(start.window).contains("perfect took"));
        QVERIFY(!QFile::exists(player + ".ran"));
    }

    void badOrStaleValuesArePassedOver() {
        writeFile(file(), "[gauntlet]\nleft=/gone/player.py\npiles=-4\ngames=7\nspeed=99\n"
                          "max-size=@Invalid()\n[view]\ntext-size=huge\npage=gone\ngeometry=7\n");
        QCOMPARE(Start(file()).window.currentPage()->accessibleName(), "Welcome");
        Start start(file(), "gauntlet");
        QCOMPARE(start.choice("Left"), "perfect");
        QCOMPARE(start.text("Piles"), "5");
        QCOMPARE(start.text("Largest pile"), "9");
        QCOMPARE(start.text("Games"), "7");
        QCOMPARE(named<QSlider>(start.window, "Speed").value(), -1);
        QCOMPARE(textsize::chosen(), 100);
    }

    void theTextGrowsAsFarAsTheScreenAllows() {
        {
            Start first(file(), "gauntlet");
            for (const int percent : {110, 125, 150, 175, 175}) {
                QTest::keyClick(&first.window, Qt::Key_Plus, Qt::ControlModifier);
                QCOMPARE(textsize::chosen(), percent);
            }
            VERIFY_CONTAINS(shownText(first.window), "the largest that fits this screen");
            QTest::keyClick(&first.window, Qt::Key_Minus, Qt::ControlModifier);
        }
        const Start second(file(), "stack");
        QByteArray scale;
        textsize::startAt(textsize::chosen(), [&] { scale = qgetenv("QT_SCALE_FACTOR"); });
        textsize::startAt(100, [] {});
        QCOMPARE(scale, "1.5");
    }
};

PLAYBENCH_TEST(RememberingTest)

} // namespace playbench::test

#include "RememberingTest.moc"
