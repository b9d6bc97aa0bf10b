#pragma once

#include "tests/support/Testing.h"

#include <QAbstractButton>
#include <QAbstractItemView>

#include <stdexcept>

/// Works a page as a user would: controls are found by the names that a screen reader gives them.
namespace playbench {
class MainWindow;
}

namespace playbench::test {

/// Shows the widget as on a screen of 1024 x 700, as the active window.
void present(QWidget& widget);

template <typename Widget>
Widget& named(const QWidget& parent, QAnyStringView name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        const auto* button = dynamic_cast<const QAbstractButton*>(widget);
        if (widget->accessibleName() == name || (button != nullptr && button->text() == name)) {
            return *widget;
        }
    }
    throw std::logic_error("There is no control named " + name.toString().toStdString());
}

void click(const QWidget& parent, const QString& button);
void trigger(const QWidget& parent, const QString& menuItem);
void clickTab(const QWidget& parent, const QString& title);
void clickRow(QAbstractItemView& view, int row, int column = 0);

/// Through the window, so that Qt chooses which widget gets it.
void dropOn(const QWidget& target, const QString& path);
void dropAllOn(const QWidget& target, const QStringList& paths);

/// Opens a file, and waits until a page has it.
void openIn(MainWindow& window, const QString& path);

/// Replaces a field's text by typing, without pressing Enter.
void typeIn(const QWidget& parent, const QString& field, const QString& text);

/// As typeIn, and then Enter.
void enter(const QWidget& parent, const QString& field, const QString& text);

/// Picks an item of a drop-down list with the arrow keys.
void choose(const QWidget& parent, const QString& field, const QString& item);

/// The text of every visible label, arena and board, a line each.
QString shownText(const QWidget& parent);

} // namespace playbench::test
