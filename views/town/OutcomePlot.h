#pragma once

#include "rules/town/Outcomes.h"
#include "rules/town/Satisfaction.h"
#include "views/widgets/ThemedPlot.h"

namespace playbench {

/// A bar for each preference, divided by how its kids have fared.
class OutcomePlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Bar {
        QString preference;
        Outcomes::Tally kids;
    };

    OutcomePlot() : ThemedPlot(tr("Outcome plot"), tr("Percent of kids"), {}) {}

    void setBars(std::vector<Bar> bars);

private:
    void populate() override;
    QString describe(QPointF point) const override;
    void addCount(std::uint64_t kids, QPointF place, Verdict verdict);

    std::vector<Bar> m_bars;
};

} // namespace playbench
