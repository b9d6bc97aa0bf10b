#pragma once

#include "views/theme/Theme.h"
#include "views/widgets/Layout.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

/// These functions create ordinary Qt controls with the settings that all pages use.
namespace playbench {

/// Selects the theme colour of a label's text.
enum class Tone { Plain, Muted, Accent, Good, Danger };

/// Creates a label that wraps and never widens its layout. Its text is never read as HTML.
QLabel* makeLabel(const QString& text = {}, theme::Type type = theme::Type::Body,
                  Tone tone = Tone::Plain);

/// Creates a one-line label that is as wide as its text. Its text is never read as HTML.
QLabel* makeCaption(const QString& text = {}, theme::Type type = theme::Type::Body,
                    Tone tone = Tone::Plain);

void setTone(QLabel* label, Tone tone);

/// Sets a label's text, and shows the label only if the text is not empty.
void setTextOrHide(QLabel* label, const QString& text);

/// Primary marks a page's main button, which is filled with the accent colour.
enum class Emphasis { Normal, Primary };

/// Creates a button that Enter also clicks. `icon` is a name for art::icon(), or empty for none.
QPushButton* makeButton(const QString& icon, const QString& text,
                        Emphasis emphasis = Emphasis::Normal);

/// Changes a button's text and icon, for example from Start to Pause.
void relabel(QPushButton* button, const QString& icon, const QString& text);

/// Creates a button that shows only an icon. `name` is its tooltip and its accessible name.
QToolButton* makeIconButton(const QString& icon, const QString& name);

/// Makes `keys` click the button while it is visible, and adds them to its tooltip.
void addShortcut(QAbstractButton* button, const QKeySequence& keys);

/// Calls `slot` when the button is clicked or its keys are pressed. Returns the button.
template <typename Button, typename Receiver, typename Slot>
Button* onPress(Button* button, const QKeySequence& keys, Receiver* receiver, Slot slot) {
    if (!keys.isEmpty()) {
        addShortcut(button, keys);
    }
    QObject::connect(button, &QAbstractButton::clicked, receiver, slot);
    return button;
}

/// Makes `button` checkable, and shows `part` only while it is checked. `part` starts hidden.
void showWhileChecked(QPushButton* button, QWidget* part);

/// Creates Undo and Redo buttons for a model with undo(), redo(), canUndo(), canRedo() and
/// changed(). The buttons are hidden while there is nothing to undo or redo.
template <typename Model>
QWidget* makeUndoButtons(Model* model) {
    QToolButton* undo = onPress(makeIconButton("undo", QObject::tr("Undo")), QKeySequence::Undo,
                                model, &Model::undo);
    QToolButton* redo = onPress(makeIconButton("redo", QObject::tr("Redo")),
                                Qt::CTRL | Qt::SHIFT | Qt::Key_Z, model, &Model::redo);
    auto* buttons = new QWidget;
    buttons->setLayout(makeRow({undo, redo}));
    const auto follow = [=] {
        for (QToolButton* button : {undo, redo}) {
            button->setVisible(model->canUndo() || model->canRedo());
        }
        undo->setEnabled(model->canUndo());
        redo->setEnabled(model->canRedo());
    };
    QObject::connect(model, &Model::changed, buttons, follow);
    follow();
    return buttons;
}

/// Returns the visible, enabled button in `page` that has this shortcut, or null.
QAbstractButton* buttonWithKeys(const QWidget& page, const QKeySequence& keys);

/// Returns whether the key is Return or the keypad's Enter.
bool isEnter(const QKeyEvent* event);

/// A button that the Enter key clicks, as Space does. Holding the key clicks only once.
template <typename Button>
class ClickOnEnter : public Button {
    void keyPressEvent(QKeyEvent* event) override {
        if (!isEnter(event)) {
            Button::keyPressEvent(event);
        } else if (!event->isAutoRepeat()) {
            this->click();
        }
    }
};

/// Creates a table view that has no grid and selects whole rows. `stretchColumn` takes the width
/// that the other columns leave.
QTableView* makeTable(QAbstractItemModel* model, const QString& name, int stretchColumn);

/// Makes a list view frameless and wraps its entries. `name` is its accessible name.
void setUpWrappingList(QListView* list, const QString& name);

/// Wraps `content` in a frameless, transparent area that scrolls vertically.
QWidget* makeScrollArea(QWidget* content);

/// Lays out a dialog that deletes itself when closed. Below `content` is a row with `extra`, if
/// given, Cancel and the default button `apply`.
void setUpDialog(QDialog* dialog, const QString& title, LayoutParts content, QPushButton* apply,
                 QPushButton* extra = nullptr);

/// Returns the path being dragged, or an empty string unless it is exactly one local file or
/// folder.
QString droppedFile(const QDropEvent* event);

/// Escapes each & in `text`, which a menu would otherwise read as a mnemonic.
QString menuText(QString text);

/// Escapes `text` so that a tooltip shows it literally. Qt would otherwise guess whether it is
/// HTML.
QString plainToolTip(const QString& text);

} // namespace playbench
