#pragma once

#include "models/engine/grading/marks/Marks.h"

#include <QDialog>

namespace playbench {

/// A dialog that splits one row of the gradebook into a row for each person, or joins it to
/// another.
class TeamDialog : public QDialog {
    Q_OBJECT

public:
    TeamDialog(const Submission& row, const std::vector<Submission>& allRows, QWidget* parent);

signals:
    /// Emitted with the new grouping, in which each list holds the people of one row. See
    /// MarkingScheme::rows.
    void regrouped(const QList<QStringList>& rows);
};

} // namespace playbench
