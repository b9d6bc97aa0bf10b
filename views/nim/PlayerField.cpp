#include "views/nim/PlayerField.h"

#include "models/engine/nim/NimCommandText.h"
#include "models/engine/nim/players/PlayerSpec.h"
#include "models/support/SettingsStore.h"
#include "views/page/Remember.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace playbench {

PlayerField::PlayerField(const QString& label, const QString& player) : ChoiceField(label, {}) {
    for (const BuiltInPlayer& builtIn : builtInPlayers()) {
        box()->addItem(qString(toText(builtIn)));
    }
    box()->setEditable(true);
    box()->setInsertPolicy(QComboBox::NoInsert);
    box()->setCompleter(nullptr);
    box()->lineEdit()->setAcceptDrops(false);
    box()->setAcceptDrops(false);
    setAcceptDrops(true);
    setPlayer(player);

    // Enter in the box both activates it and finishes the edit, which must count as one change.
    disconnect(box(), &QComboBox::activated, this, nullptr);
    connect(box(), &QComboBox::activated, this, &PlayerField::commitIfChanged);
    connect(box()->lineEdit(), &QLineEdit::editingFinished, this, &PlayerField::commitIfChanged);
    connect(addButton("folder", tr("Choose a file for %1").arg(label)), &QToolButton::clicked, this,
            [this] {
                chooseFile(QFileDialog::getOpenFileName(
                    this, tr("Choose a player"), {},
                    tr("Players (*.java *.py *.cpp *.cc *.cxx *.zip);;All files (*)")));
            });
}

std::optional<QString> PlayerField::player() {
    return attempt([this] {
        QString text = box()->currentText();
        const PlayerSpec checked(text);
        return text;
    });
}

bool PlayerField::isOutside() {
    const auto named = player();
    return named && !PlayerSpec(*named).builtIn;
}

void PlayerField::setPlayer(const QString& player) {
    if (box()->findText(player) < 0) {
        box()->addItem(player);
    }
    m_committed = player;
    box()->setCurrentIndex(box()->findText(player));
    box()->setEditText(player);
    setProblem({});
}

void PlayerField::remember(const QString& key, Recall which) {
    const auto stored =
        loadTextSetting(key, [](const QString& text) { const PlayerSpec checked(text); });
    if (stored && (which == Recall::AnyPlayer || PlayerSpec(*stored).builtIn)) {
        setPlayer(*stored);
    }
    connect(box(), &QComboBox::editTextChanged, this, [key](const QString& text) {
        try {
            SettingsStore::setValue(key, playerArgument(text));
        } catch (const InputError&) {
            return; // The text is half typed or wrong, so keep the last valid player.
        }
    });
}

void PlayerField::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(event).isEmpty());
}

void PlayerField::dropEvent(QDropEvent* event) {
    chooseFile(droppedFile(event));
}

void PlayerField::chooseFile(const QString& path) {
    if (!path.isEmpty()) {
        setPlayer(path);
        emit committed();
    }
}

void PlayerField::commitIfChanged() {
    if (std::exchange(m_committed, box()->currentText()) != box()->currentText()) {
        emit committed();
    }
}

} // namespace playbench
