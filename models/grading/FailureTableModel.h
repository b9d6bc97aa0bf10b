#pragma once

#include "models/engine/grading/marks/CommonFailures.h"
#include "models/grading/GradebookModel.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A table of the items that the most teams failed, each with its most common cause.
class FailureTableModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Item, Teams, Cause };

    explicit FailureTableModel(const GradebookModel* gradebook);

private:
    std::size_t rows() const override { return m_failures.size(); }
    QString text(std::size_t row, int column) const override;

    std::vector<CommonFailure> m_failures;
    std::size_t m_graded = 0;
};

} // namespace playbench
