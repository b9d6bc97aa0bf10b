#pragma once

#include "models/town/SweepModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Legend.h"
#include "views/widgets/LinePlot.h"

#include <QComboBox>

namespace playbench {

/// A measure's mean and 95% interval against the setting that a sweep varies.
class SweepPlotPanel : public Card {
    Q_OBJECT

public:
    explicit SweepPlotPanel(const SweepModel* sweep);

protected:
    void showEvent(QShowEvent* /*event*/) override { showSweep(); }

private:
    void showSweep();

    const SweepModel* m_sweep;
    QComboBox* m_measure = new QComboBox;
    LinePlot* m_plot = new LinePlot(tr("Sweep plot"), {}, {});
    Legend* m_legend = new Legend;
};

} // namespace playbench
