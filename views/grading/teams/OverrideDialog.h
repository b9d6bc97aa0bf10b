#pragma once

#include "models/engine/grading/marks/Marks.h"
#include "views/widgets/Field.h"

#include <QDialog>

namespace playbench {

/// A dialog in which the instructor overrides the points for one of a team's items.
class OverrideDialog : public QDialog {
    Q_OBJECT

public:
    OverrideDialog(const Marks& marks, Decisions decisions, QWidget* parent);

signals:
    void decided(const playbench::Decisions& decisions);

private:
    void showItem();
    void conclude();

    Marks m_marks;
    Decisions m_decisions;
    ChoiceField* m_item = new ChoiceField(tr("Item"), {});
    TextField* m_points = new TextField(tr("Points"), {});
    TextField* m_comment = new TextField(tr("Comment, which the team will see"), {});
    QLabel* m_found = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_remove = makeButton("undo", tr("Remove override"));
};

} // namespace playbench
