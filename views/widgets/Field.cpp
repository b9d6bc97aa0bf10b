#include "views/widgets/Field.h"

#include "views/theme/Style.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>

namespace playbench {
namespace {

/// A combo box that knows whether the user picked a different item. Picking the current item again
/// must not discard a game or a town.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        connect(this, &QComboBox::currentIndexChanged, this, [this] { m_asWhenOpened = false; });
    }

    bool isNewChoice() const { return isEditable() || !m_asWhenOpened; }

    void showPopup() override {
        m_asWhenOpened = true;
        QComboBox::showPopup();
    }

private:
    bool m_asWhenOpened = false;
};

} // namespace

Field::Field(const QString& label, QWidget* editor)
    : m_editor(editor), m_row(new QHBoxLayout),
      m_note(makeLabel({}, theme::Type::Body, Tone::Danger)) {
    editor->setAccessibleName(label);
    editor->setMinimumWidth(6 * theme::grid);
    m_row->addWidget(editor, 1);

    setLayout(makeColumn({makeCaption(label, theme::Type::Body, Tone::Muted), m_row, m_note},
                         theme::grid / 2));
    m_note->hide();
}

/// An editor may emit signals while it is destroyed, and they must not reach a half-destroyed
/// Field.
Field::~Field() {
    for (const QObject* part : findChildren<QObject*>()) {
        part->disconnect(this);
    }
}

QToolButton* Field::addButton(const QString& icon, const QString& name) {
    QToolButton* button = makeIconButton(icon, name);
    m_row->addWidget(button);
    return button;
}

QString Field::summary() const {
    const char* valueProperty = m_editor->inherits("QComboBox") ? "currentText" : "text";
    const QString value = m_editor->property(valueProperty).toString();
    constexpr qsizetype longest = 60;
    const QString shown = value.size() > longest ? "…" + value.right(longest) : value;
    return value.isEmpty() ? value : m_editor->accessibleName() + ": " + shown;
}

void Field::setProblem(const QString& text) {
    setTextOrHide(m_note, text);
    m_editor->setAccessibleDescription(text);
    m_editor->setProperty(Style::invalidProperty, !text.isEmpty());
    m_editor->update();
    // A dialog does not grow by itself for text that wraps.
    if (auto* dialog = qobject_cast<QDialog*>(window())) {
        layout()->activate();
        dialog->resize(dialog->width(),
                       std::max(dialog->height(), dialog->heightForWidth(dialog->width())));
    }
}

bool Field::tryAction(const std::function<void()>& action) {
    try {
        action();
        setProblem({});
        return true;
    } catch (const InputError& error) {
        setProblem(messageOf(error));
        return false;
    }
}

TextField::TextField(const QString& label, const QString& text)
    : Field(label, new QLineEdit(text)) {
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (lineEdit()->isModified()) {
            lineEdit()->setModified(false);
            emit committed();
        }
    });
}

void TextField::setText(const QString& text) {
    lineEdit()->setText(text);
    if (!lineEdit()->hasFocus()) {
        lineEdit()->setCursorPosition(0); // Show the beginning of a long text.
    }
    setProblem({});
}

void commitTypedText() {
    if (auto* cell = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        cell != nullptr && qobject_cast<QAbstractItemView*>(cell->parent()->parent()) != nullptr) {
        cell->clearFocus();
    }
    QList<QPointer<QLineEdit>> editors; // A commit may delete other fields.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const auto* field = qobject_cast<TextField*>(widget)) {
            editors << field->lineEdit();
        }
    }
    for (const QPointer<QLineEdit>& editor : editors) {
        if (editor && editor->isModified()) {
            emit editor->editingFinished();
        }
    }
}

NumberField::NumberField(const QString& label, Range range, std::uint64_t value)
    : TextField(label, QString::number(value)), m_range(range) {
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& typed) {
        // Do not report an empty field while the user is still typing.
        if (!typed.isEmpty()) {
            this->value();
        }
    });
}

std::optional<std::uint64_t> NumberField::value() {
    return attempt([this] { return parseNumber(m_range, text()); });
}

SeedField::SeedField() : NumberField(tr("Seed"), seedRange, drawSeed()) {
    connect(addButton("dice", tr("Draw a new seed")), &QToolButton::clicked, this, [this] {
        setValue(drawSeed());
        emit committed();
    });
}

void setChoices(QComboBox* box, const QStringList& choices, const QString& chosen) {
    const QSignalBlocker notTheUser(box);
    box->clear();
    box->addItems(choices);
    box->setCurrentIndex(std::max(0, static_cast<int>(choices.indexOf(chosen))));
}

ChoiceField::ChoiceField(const QString& label, const QStringList& choices)
    : Field(label, new ChoiceBox) {
    box()->addItems(choices);
    box()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box(), &QComboBox::activated, this, [this] {
        if (static_cast<ChoiceBox*>(box())->isNewChoice()) {
            emit committed();
        }
    });
}

} // namespace playbench
