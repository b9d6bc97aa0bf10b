#pragma once

#include "models/engine/grading/marks/Decisions.h"
#include "views/widgets/Field.h"

#include <QDialog>
#include <QListWidget>

namespace playbench {

/// A dialog that adds or removes one entry in a list of labelled points, and then closes.
class PointListDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog's texts and input options.
    struct Form {
        QString title;
        QString explanation;
        QString textLabel;
        /// Whether the points may be negative.
        bool takesAnySign = false;
        QStringList suggestions = {};
    };

    /// A callback that saves the edited list. An InputError that it throws while adding is shown
    /// beside the text field.
    using Store = std::function<void(const QList<NamedPoints>&)>;

    PointListDialog(const Form& form, QList<NamedPoints> entries, Store store, QWidget* parent);

private:
    void add(bool takesAnySign);

    QList<NamedPoints> m_entries;
    Store m_store;
    QListWidget* m_list = new QListWidget;
    TextField* m_points = new TextField(tr("Points"), {});
    TextField* m_text;
};

/// Gives `field` a completer that suggests each of `texts` that contains the typed text.
void suggestIn(TextField* field, const QStringList& texts);

} // namespace playbench
