#pragma once

#include "views/theme/Theme.h"
#include "views/widgets/Layout.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

/// Ordinary Qt controls, set up the way every page wants them.
namespace playbench {

enum class Tone { Plain, Muted, Accent, Good, Danger };

/// Always plain text, whatever a user types. It wraps, and never widens its layout.
QLabel* makeLabel(const QString& text = {}, theme::Type type = theme::Type::Body,
                  Tone tone = Tone::Plain);

/// As makeLabel, but on one line and as wide as its text.
QLabel* makeCaption(const QString& text = {}, theme::Type type = theme::Type::Body,
                    Tone tone = Tone::Plain);

void setTone(QLabel* label, Tone tone);

enum class Emphasis { Normal, Primary };

QPushButton* makeButton(const QString& icon, const QString& text,
                        Emphasis emphasis = Emphasis::Normal);

/// Changes a button's words and icon, as from Start to Pause.
void relabel(QPushButton* button, const QString& icon, const QString& text);

/// An icon alone; `name` is its tooltip and what a screen reader says.
QToolButton* makeIconButton(const QString& icon, const QString& name);

/// The keys work while the button is visible, and its tooltip tells of them.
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

/// A button that shows `part` while it is down. It starts up, and so hides `part`.
void showWhileDown(QPushButton* button, QWidget* part);

/// Undo and Redo for a model with undo(), redo(), canUndo(), canRedo() and changed(). They are
/// hidden while there is nothing for either to do.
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

/// The button on show that has these keys, if it can be pressed now.
QAbstractButton* buttonWithKeys(const QWidget& page, const QKeySequence& keys);

/// A keyboard has two such keys.
bool isEnter(const QKeyEvent* event);

/// Enter presses it as Space does: once, however long the key is held.
template <typename Button>
class TakesEnter : public Button {
    void keyPressEvent(QKeyEvent* event) override {
        if (!isEnter(event)) {
            Button::keyPressEvent(event);
        } else if (!event->isAutoRepeat()) {
            this->click();
        }
    }
};

/// No grid, whole rows selected. `stretchColumn` takes the room that the others leave.
QTableView* makeTable(QAbstractItemModel* model, const QString& name, int stretchColumn);

/// Sets up a list whose entries wrap, with no frame.
void setUpWrappingList(QListView* list, const QString& name);

/// For a column of settings on a card, so that long notes cannot push anything out of reach.
QWidget* makeScrollArea(QWidget* content);

/// The path of the one file or folder being dragged; empty for anything else.
QString droppedFile(const QDropEvent* event);

/// Any text as a menu shows it, where a single & would mark a key.
QString menuText(QString text);

/// Qt guesses whether a tooltip is HTML; this makes any text show as it is.
QString plainToolTip(const QString& text);

} // namespace playbench
