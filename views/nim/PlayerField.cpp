#include "views/nim/PlayerField.h"

#include "rules/nim/Players.h"

namespace playbench {

PlayerField::PlayerField(const QString& label, const QString& player) : ChoiceField(label, {}) {
    for (const BuiltInPlayer& builtIn : builtInPlayers()) {
        box()->addItem(qString(toText(builtIn)));
    }
    box()->setEditable(true);
    box()->setInsertPolicy(QComboBox::NoInsert);
    box()->setCompleter(nullptr);
    setPlayer(player);

    // Enter in the box both activates it and finishes the edit, which must count as one change.
    disconnect(box(), &QComboBox::activated, this, nullptr);
    connect(box(), &QComboBox::activated, this, &PlayerField::commitIfChanged);
    connect(box()->lineEdit(), &QLineEdit::editingFinished, this, &PlayerField::commitIfChanged);
}

std::optional<std::string> PlayerField::player() {
    return attempt(
        [this] { return toText(parseBuiltInPlayer(box()->currentText().toStdString())); });
}

void PlayerField::setPlayer(const QString& player) {
    m_committed = player;
    box()->setCurrentIndex(box()->findText(player));
    box()->setEditText(player);
    setProblem({});
}

void PlayerField::commitIfChanged() {
    if (std::exchange(m_committed, box()->currentText()) != box()->currentText()) {
        emit committed();
    }
}

} // namespace playbench
