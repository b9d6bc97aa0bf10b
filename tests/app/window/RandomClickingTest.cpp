#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "models/support/SettingsStore.h"
#include "rules/random/Random.h"
#include "tests/support/Driving.h"

#include <QApplication>
#include <QDialog>
#include <QDirIterator>
#include <QMenuBar>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QWindow>

namespace playbench::test {
namespace {

/// A user with no plan. Input goes through the window, so it reaches only what a person could.
class Fidget {
public:
    Fidget(MainWindow& window, Seed seed) : m_window(window), m_random(seed) {
        m_dismisser.callOnTimeout([this] { dismissDialog(); });
        m_dismisser.start(10);
    }

    int buttonsPressed() const { return m_buttonsPressed; }

    void act() {
        const std::size_t choice = below(100);
        if (choice < 40) {
            clickOn("QAbstractButton");
        } else if (choice < 60) {
            clickOn("QWidget");
        } else if (choice < 75) {
            typeInAField();
        } else if (choice < 92) {
            pressAKey();
        } else if (choice < 96) {
            chooseFromAMenu();
        } else {
            m_window.resize(900 + static_cast<int>(below(300)), 600 + static_cast<int>(below(200)));
        }
        QTest::qWait(below(10) == 0 ? 30 : 0);
        while (QApplication::activePopupWidget() != nullptr ||
               QApplication::activeModalWidget() != nullptr) {
            QTest::qWait(5);
        }
        m_window.activateWindow();
    }

private:
    std::size_t below(std::size_t count) { return m_random.next() % count; }

    template <typename T>
    T oneOf(const QList<T>& choices) {
        // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): no list of keys is empty
        return choices.empty() ? T() : choices.at(static_cast<qsizetype>(below(choices.size())));
    }

    QWidget* anyUsable(const char* type) {
        QWidgetList widgets = m_window.currentPage()->findChildren<QWidget*>();
        widgets.removeIf([type](const QWidget* widget) {
            return !widget->inherits(type) || !widget->isEnabled() || widget->isWindow() ||
                   widget->visibleRegion().isEmpty();
        });
        return oneOf(widgets);
    }

    void clickOn(const char* type) {
        const QWidget* widget = anyUsable(type);
        if (widget == nullptr) {
            return;
        }
        const QRect area = widget->visibleRegion().boundingRect();
        // By way of the screen, since a page that is presented is not inside the window.
        const QPoint place = m_window.mapFromGlobal(
            widget->mapToGlobal(area.topLeft() + QPoint(static_cast<int>(below(area.width())),
                                                        static_cast<int>(below(area.height())))));
        QObject listener;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            QObject::connect(button, &QAbstractButton::clicked, &listener,
                             [this] { ++m_buttonsPressed; });
        }
        QTest::mouseMove(m_window.windowHandle(), place);
        const std::size_t manner = below(12);
        if (manner == 0) {
            QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, place);
        } else {
            QTest::mouseClick(m_window.windowHandle(),
                              manner == 1 ? Qt::RightButton : Qt::LeftButton, {}, place);
        }
    }

    /// None of these names a file or a program.
    void typeInAField() {
        const auto text = oneOf<QByteArray>({"", "0", "1", "2", "3", "7", "26", "300", "-1",
                                             "3 1 2", "99999999999999999999", "<b>x</b>",
                                             "take-one", "4 red apples", "1..5:2"});
        if (QWidget* field = anyUsable("QLineEdit")) {
            field->setFocus();
            QTest::keySequence(m_window.windowHandle(), QKeySequence::SelectAll);
            QTest::keyClick(m_window.windowHandle(), Qt::Key_Backspace);
            for (const char character : text) {
                QTest::keyClick(m_window.windowHandle(), character);
            }
            QTest::keyClick(m_window.windowHandle(), below(2) == 0 ? Qt::Key_Return : Qt::Key_Tab);
        }
    }

    void pressAKey() {
        const auto keys = oneOf<QString>(
            {"F5",     "F5",       "Shift+F5", "F6",    "F7",   "Tab",    "Shift+Tab",
             "Space",  "Return",   "Esc",      "Up",    "Down", "Left",   "Right",
             "Home",   "End",      "Del",      "2",     "H",    "Ctrl+Z", "Ctrl+Shift+Z",
             "Ctrl+N", "Shift+F6", "F11",      "PgDown"});
        QTest::keySequence(m_window.windowHandle(), QKeySequence(keys));
    }

    void chooseFromAMenu() {
        QAction* action = oneOf(oneOf(m_window.menuBar()->actions())->menu()->actions());
        if (action->isEnabled() && action->iconText() != "Quit") {
            action->trigger();
        }
    }

    /// A question gets any answer, and a list any choice. No file is ever chosen.
    void dismissDialog() {
        // A choice can open another dialog, and a timer cannot interrupt its own slot.
        QTimer::singleShot(0, &m_dismisser, [this] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                QTest::keyClick(popup,
                                oneOf<Qt::Key>({Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
            } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                oneOf(box->buttons())->click();
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        });
    }

    MainWindow& m_window;
    Random m_random;
    QTimer m_dismisser;
    int m_buttonsPressed = 0;
};

/// The processes that this one has started, and that are still there.
QByteArray childProcesses() {
    QByteArray children;
    for (QDirIterator threads("/proc/self/task", QDir::Dirs | QDir::NoDotAndDotDot);
         threads.hasNext();) {
        if (QFile list(threads.next() + "/children"); list.open(QIODevice::ReadOnly)) {
            children += list.readAll();
        }
    }
    return children;
}

} // namespace

/// Fails on a crash, a hang, a warning from Qt or a process left behind.
/// CLICKING_SEEDS=100-200 tries other seeds.
class RandomClickingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void survives_data() {
        QTest::addColumn<Seed>("seed");
        const QString seeds = qEnvironmentVariable("CLICKING_SEEDS", "1-2");
        for (Seed seed = seeds.section('-', 0, 0).toULongLong();
             seed <= seeds.section('-', -1).toULongLong(); ++seed) {
            QTest::newRow(QByteArray::number(static_cast<qulonglong>(seed))) << seed;
        }
    }

    void survives() {
        QFETCH(const Seed, seed);
        constexpr int actsOnEachPage = 25;
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        {
            // Each seed starts from the settings that the one before left.
            const SettingsStore store(m_folder.filePath("settings"));
            MainWindow window(MainWindow::welcome);
            present(window);
            Fidget fidget(window, seed);
            QStringList pages = pageNames();
            std::ranges::rotate(pages, pages.begin() + static_cast<int>(seed % pages.size()));
            fidget.act();
            for (const QString& page : pages) {
                window.showPage(page);
                for (int act = 0; act < actsOnEachPage; ++act) {
                    fidget.act();
                }
                QTest::keyClick(window.windowHandle(), Qt::Key_F5); // leaves it in mid-run
            }
            QVERIFY(fidget.buttonsPressed() > 50);
            while (!window.close()) {
                // The question about unsaved work was answered with Cancel.
            }
        }
        // Stopped jobs end in the global thread pool. The program also waits for it as it exits.
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(childProcesses(), "");
    }
};

PLAYBENCH_TEST(RandomClickingTest)

} // namespace playbench::test

#include "RandomClickingTest.moc"
