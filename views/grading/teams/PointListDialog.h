#pragma once

#include "models/engine/grading/marks/Decisions.h"
#include "views/widgets/Field.h"

#include <QDialog>
#include <QListWidget>

namespace playbench {

/// Adds to and removes from a list of points that each have a text. Either closes it.
class PointListDialog : public QDialog {
    Q_OBJECT

public:
    struct Form {
        QString title;
        QString explanation;
        QString textLabel;
        bool takesAnySign = false;
        QStringList suggestions = {};
    };

    /// Is given the new list. An InputError is shown beside the text.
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

/// Offers each of these that holds what has been typed.
void suggestIn(TextField* field, const QStringList& texts);

} // namespace playbench
