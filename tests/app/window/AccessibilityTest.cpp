#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "tests/support/Driving.h"

#include <QApplication>
#include <QButtonGroup>
#include <QShortcut>
#include <QTabBar>

namespace playbench::test {

/// Goes over every tab of every page.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static bool inheritsAny(const QObject& object, std::initializer_list<const char*> types) {
        return std::ranges::any_of(types, [&](const char* type) { return object.inherits(type); });
    }

    /// What a user can operate, leaving out the parts that Qt's own controls are made of.
    static bool isControl(const QWidget& widget) {
        const bool part = inheritsAny(widget, {"QScrollBar", "QHeaderView"}) ||
                          inheritsAny(*widget.parent(),
                                      {"QComboBox", "QAbstractItemView", "QTabBar", "QLineEdit"});
        return widget.isVisible() && widget.isEnabled() && !part &&
               (inheritsAny(widget,
                            {"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSlider",
                             "QAbstractItemView", "QTabBar", "QPlainTextEdit", "QTextEdit"}) ||
                ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr));
    }

    static QString nameOf(const QWidget& widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        return widget.accessibleName().isEmpty() && button != nullptr ? button->text()
                                                                      : widget.accessibleName();
    }

    /// Presses Tab until the focus comes round again. An editor of code lets go on Ctrl+Tab.
    static QSet<const QWidget*> tabStops(MainWindow& window) {
        QSet<const QWidget*> stops;
        window.currentPage()->setFocus();
        while (!stops.contains(window.focusWidget())) {
            QWidget* stop = window.focusWidget();
            stops << stop;
            const bool editsCode =
                stop->inherits("QPlainTextEdit") && !stop->property("tabChangesFocus").toBool();
            QTest::keyClick(stop, Qt::Key_Tab, editsCode ? Qt::ControlModifier : Qt::NoModifier);
        }
        return stops;
    }

    static QStringList faultsOnShow(MainWindow& window) {
        QCoreApplication::processEvents();
        const QSet<const QWidget*> stops = tabStops(window);
        QStringList faults;
        for (const QWidget* widget : window.currentPage()->findChildren<QWidget*>()) {
            const QString type = widget->metaObject()->className();
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool byArrows = button != nullptr && button->group() != nullptr &&
                                  stops.contains(button->group()->checkedButton());
            if (isControl(*widget) && nameOf(*widget).isEmpty()) {
                faults << "A " + type + " has no name.";
            }
            if (isControl(*widget) && !stops.contains(widget) && !byArrows &&
                widget->findChild<QShortcut*>() == nullptr) {
                faults << "No key reaches the " + type + ' ' + nameOf(*widget) + '.';
            }
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->textFormat() != Qt::PlainText) {
                faults << "A label may take its text for HTML: " + label->text();
            }
        }
        if (const QSize least = window.minimumSizeHint();
            least.expandedTo(window.size()) != window.size()) {
            faults << QString("It needs %1 x %2.").arg(least.width()).arg(least.height());
        }
        return faults;
    }

private slots:
    void everyControlHasANameAndAKeyAndFits_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow(MainWindow::welcome) << MainWindow::welcome;
        for (const QString& name : pageNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void everyControlHasANameAndAKeyAndFits() {
        QFETCH(const QString, page);
        MainWindow window(page);
        present(window);
        window.resize(window.minimumSize());
        QStringList faults = faultsOnShow(window);
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                tabs->setCurrentIndex(tab);
                faults << faultsOnShow(window);
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }
};

PLAYBENCH_TEST(AccessibilityTest)

} // namespace playbench::test

#include "AccessibilityTest.moc"
