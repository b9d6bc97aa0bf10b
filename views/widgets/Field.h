#pragma once

#include "models/engine/text/Wording.h"
#include "views/widgets/Controls.h"

#include <QComboBox>
#include <QLineEdit>

#include <optional>

namespace playbench {

/// A label, an editor, and beneath them a note when the input is wrong.
class Field : public QWidget {
    Q_OBJECT

public:
    Field(const QString& label, QWidget* editor);
    ~Field() override;

    /// Puts an icon button to the right of the editor.
    QToolButton* addButton(const QString& icon, const QString& name);

    /// "Piles: 5". Empty where the editor holds no single value.
    QString summary() const;

    /// Empty text takes the note away.
    void setProblem(const QString& text);

    /// Returns what `read` returns; or nothing, with a note, when it throws InputError.
    template <typename Read>
    auto attempt(Read read) -> std::optional<decltype(read())> {
        try {
            auto value = read();
            setProblem({});
            return value;
        } catch (const InputError& error) {
            setProblem(messageOf(error));
            return std::nullopt;
        }
    }

signals:
    /// The user has finished a change: by Enter, by leaving the field, or by choosing.
    void committed();

protected:
    QWidget* editor() const { return m_editor; }

private:
    QWidget* m_editor;
    QHBoxLayout* m_row;
    QLabel* m_note;
};

class TextField : public Field {
    Q_OBJECT

public:
    TextField(const QString& label, const QString& text);

    QLineEdit* lineEdit() const { return static_cast<QLineEdit*>(editor()); }
    QString text() const { return lineEdit()->text(); }
    void setText(const QString& text);
};

/// Commits the text that is being typed in any TextField or cell, as leaving it would.
void commitTypedText();

/// Checks as the user types, against the same range as the command's flag.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& label, Range range, std::uint64_t value);

    Range range() const { return m_range; }
    std::optional<std::uint64_t> value();
    void setValue(std::uint64_t value) { setText(QString::number(value)); }

private:
    Range m_range;
};

/// Starts with a drawn seed, and has a button to draw another.
class SeedField : public NumberField {
    Q_OBJECT

public:
    SeedField();
};

/// Refills a list without a signal. It shows `chosen` if that is there, and otherwise the first.
void setChoices(QComboBox* box, const QStringList& choices, const QString& chosen = {});

class ChoiceField : public Field {
    Q_OBJECT

public:
    ChoiceField(const QString& label, const QStringList& choices);

    QComboBox* box() const { return static_cast<QComboBox*>(editor()); }
    int choice() const { return box()->currentIndex(); }
};

} // namespace playbench
