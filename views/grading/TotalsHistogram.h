#pragma once

#include "models/grading/GradebookModel.h"
#include "views/plots/ThemedPlot.h"

namespace playbench {

/// A histogram of the teams' totals, in bands of ten points.
class TotalsHistogram : public ThemedPlot {
    Q_OBJECT

public:
    explicit TotalsHistogram(const GradebookModel* graded);

    /// Returns the number of teams in each band of ten points, lowest band first.
    QList<double> counts() const;

private:
    void populate() override;
    QString describe(QPointF point) const override;

    const GradebookModel* m_gradebook;
};

} // namespace playbench
