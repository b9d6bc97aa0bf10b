#pragma once

#include "models/grading/GradebookModel.h"
#include "views/plots/ThemedPlot.h"

namespace playbench {

/// How many teams have a total in each band of ten points.
class TotalsHistogram : public ThemedPlot {
    Q_OBJECT

public:
    explicit TotalsHistogram(const GradebookModel* graded);

    QList<double> counts() const;

private:
    void populate() override;
    QString describe(QPointF point) const override;

    const GradebookModel* m_gradebook;
};

} // namespace playbench
