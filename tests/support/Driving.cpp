#include "tests/support/Driving.h"

#include "app/window/MainWindow.h"

#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTabBar>
#include <QWindow>

namespace playbench::test {
namespace {

QWidget& editorNamed(const QWidget& parent, const QString& name) {
    // Several tabs may each have a field of this name.
    QWidgetList widgets = parent.findChildren<QWidget*>();
    std::ranges::stable_partition(widgets, &QWidget::isVisible);
    for (QWidget* widget : widgets) {
        if (widget->accessibleName() == name &&
            (widget->inherits("QLineEdit") || widget->inherits("QComboBox"))) {
            return *widget;
        }
    }
    throw std::logic_error("There is no field named " + name.toStdString());
}

} // namespace

void present(QWidget& widget) {
    widget.resize(widget.inherits("QMainWindow") ? QSize(1024, 700) : QSize(872, 676));
    widget.show();
    widget.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&widget));
}

void click(const QWidget& parent, const QString& button) {
    auto& found = named<QAbstractButton>(parent, button);
    if (!found.isEnabled() || !found.isVisible()) {
        throw std::logic_error("A user could not click " + button.toStdString());
    }
    QTest::mouseClick(&found, Qt::LeftButton);
}

void trigger(const QWidget& parent, const QString& menuItem) {
    for (QAction* action : parent.findChildren<QAction*>()) {
        if (action->text().startsWith(menuItem)) {
            return action->trigger();
        }
    }
    throw std::logic_error("There is no menu item named " + menuItem.toStdString());
}

void clickTab(const QWidget& parent, const QString& title) {
    for (QTabBar* bar : parent.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
    }
    throw std::logic_error("There is no tab named " + title.toStdString());
}

void dropOn(const QWidget& target, const QString& path) {
    dropAllOn(target, {path});
}

void dropAllOn(const QWidget& target, const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint place = target.mapTo(target.window(), target.rect().center());
    QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target.window()->windowHandle(), &entering);
    QCoreApplication::sendEvent(target.window()->windowHandle(), &dropping);
    if (const auto* window = qobject_cast<const MainWindow*>(target.window())) {
        WAIT_UNTIL(!window->isOpening());
    }
}

void openIn(MainWindow& window, const QString& path) {
    window.open(path);
    WAIT_UNTIL(!window.isOpening());
}

void clickRow(QAbstractItemView& view, int row, int column) {
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void typeIn(const QWidget& parent, const QString& field, const QString& text) {
    QWidget& editor = editorNamed(parent, field);
    editor.setFocus();
    QTest::keySequence(&editor, QKeySequence::SelectAll);
    QTest::keyClick(&editor, Qt::Key_Backspace);
    for (const QChar character : text) {
        // keyClicks knows ASCII only.
        QTest::sendKeyEvent(QTest::Click, &editor, Qt::Key_A, character, Qt::NoModifier);
    }
}

void enter(const QWidget& parent, const QString& field, const QString& text) {
    typeIn(parent, field, text);
    QTest::keyClick(&editorNamed(parent, field), Qt::Key_Return);
}

void choose(const QWidget& parent, const QString& field, const QString& item) {
    auto& box = named<QComboBox>(parent, field);
    const int wanted = box.findText(item);
    for (int presses = 0; presses < box.count() && box.currentIndex() != wanted; ++presses) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCOMPARE(box.currentText(), item);
}

QString shownText(const QWidget& parent) {
    QStringList lines;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    for (const QGraphicsView* stage : parent.findChildren<QGraphicsView*>()) {
        if (stage->isVisible() && (stage->inherits("playbench::Arena") ||
                                   stage->inherits("playbench::TournamentBoard"))) {
            lines << stage->accessibleDescription();
        }
    }
    return lines.join('\n');
}

} // namespace playbench::test
