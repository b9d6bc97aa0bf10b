#pragma once

#include "models/engine/text/Wording.h"
#include "views/widgets/Controls.h"

#include <QComboBox>
#include <QLineEdit>

#include <optional>

namespace playbench {

/// A form field: a label above an editor, and an error message below it when the input is invalid.
class Field : public QWidget {
    Q_OBJECT

public:
    Field(const QString& label, QWidget* editor);
    ~Field() override;

    /// Puts an icon button to the right of the editor.
    QToolButton* addButton(const QString& icon, const QString& name);

    /// Returns the label and value, such as "Piles: 5", or an empty string if the editor has no
    /// text.
    QString summary() const;

    /// Shows an error message under the editor. Empty text hides the message.
    void setProblem(const QString& text);

    /// Calls `action`, and returns true. If it throws InputError, shows the error and returns
    /// false.
    bool tryAction(const std::function<void()>& action);

    /// Returns the result of `read`. If it throws InputError, shows the error and returns nullopt.
    template <typename Read>
    auto attempt(Read read) {
        std::optional<decltype(read())> value;
        tryAction([&] { value.emplace(read()); });
        return value;
    }

signals:
    /// Emitted when the user finishes a change by pressing Enter, leaving the field or choosing.
    void committed();

protected:
    QWidget* editor() const { return m_editor; }

private:
    QWidget* m_editor;
    QHBoxLayout* m_row;
    QLabel* m_note;
};

/// A form field that holds one line of text.
class TextField : public Field {
    Q_OBJECT

public:
    TextField(const QString& label, const QString& text);

    QLineEdit* lineEdit() const { return static_cast<QLineEdit*>(editor()); }
    QString text() const { return lineEdit()->text(); }
    void setText(const QString& text);
};

/// Commits the text being typed in any TextField or table cell, as if the editor lost the focus.
void commitTypedText();

/// A form field for a whole number, which it checks against a Range as the user types.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& label, Range range, std::uint64_t value);

    Range range() const { return m_range; }

    /// Returns the typed number. If it is invalid, shows the error and returns nullopt.
    std::optional<std::uint64_t> value();
    void setValue(std::uint64_t value) { setText(QString::number(value)); }

private:
    Range m_range;
};

/// A number field that starts with a random seed, and has a button to pick another.
class SeedField : public NumberField {
    Q_OBJECT

public:
    SeedField();
};

/// Replaces a combo box's items without emitting signals. Selects `chosen`, or else the first item.
void setChoices(QComboBox* box, const QStringList& choices, const QString& chosen = {});

/// A form field with a drop-down list.
class ChoiceField : public Field {
    Q_OBJECT

public:
    ChoiceField(const QString& label, const QStringList& choices);

    QComboBox* box() const { return static_cast<QComboBox*>(editor()); }
    int choice() const { return box()->currentIndex(); }
};

} // namespace playbench
