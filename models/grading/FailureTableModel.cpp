#include "models/grading/FailureTableModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

FailureTableModel::FailureTableModel(const GradebookModel* gradebook)
    : TableModel({{tr("Most failed")}, {tr("Teams"), Qt::AlignRight}, {tr("Usual cause")}}) {
    connect(gradebook, &GradebookModel::changed, this, [this, gradebook] {
        beginResetModel();
        m_failures = commonFailures(gradebook->marks());
        m_graded = gradebook->marks().size();
        endResetModel();
    });
}

QString FailureTableModel::text(std::size_t row, int column) const {
    const CommonFailure& failure = m_failures[row];
    return QStringList{
        failure.item, tr("%1 of %2").arg(countText(failure.teams), countText(m_graded)),
        failure.teamsWithCause == failure.teams
            ? failure.cause
            : tr("For %1 of them: %2").arg(countText(failure.teamsWithCause), failure.cause)}
        .value(column);
}

} // namespace playbench
