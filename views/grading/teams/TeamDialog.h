#pragma once

#include "models/engine/grading/marks/Marks.h"

#include <QDialog>

namespace playbench {

/// Who belongs in one row of the gradebook: split it, or join it to another.
class TeamDialog : public QDialog {
    Q_OBJECT

public:
    TeamDialog(const Submission& row, const std::vector<Submission>& allRows, QWidget* parent);

signals:
    /// Each list is to be a row; see MarkingScheme::rows.
    void regrouped(const QList<QStringList>& rows);
};

} // namespace playbench
