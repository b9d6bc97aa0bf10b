#pragma once

#include "models/town/SweepModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"
#include "views/widgets/HeatPlot.h"
#include "views/widgets/Legend.h"
#include "views/widgets/LinePlot.h"
#include "views/widgets/Throttle.h"

#include <QComboBox>

namespace playbench {

/// A measure against the setting that a sweep varies, with its 95% interval; against two settings,
/// as a heat map.
class SweepPlotPanel : public Card {
    Q_OBJECT

public:
    explicit SweepPlotPanel(const SweepModel* sweep);

protected:
    void showEvent(QShowEvent* /*event*/) override { showSweep(); }

private:
    std::vector<SweepMeasure> chosenMeasures() const;
    void listMeasures();
    void showSweep();
    void showLines(const std::vector<SweepMeasure>& measures);
    void showHeat(const SweepMeasure& measure);

    const SweepModel* m_sweep;
    QComboBox* m_measure = new QComboBox;
    QLabel* m_note = makeLabel({}, theme::Type::Body, Tone::Muted);
    LinePlot* m_plot = new LinePlot(tr("Sweep plot"), {}, {});
    HeatPlot* m_heat = new HeatPlot(tr("Sweep map"));
    Legend* m_legend = new Legend;
    Throttle m_redraw{std::chrono::milliseconds(100), [this] { showSweep(); }};
};

} // namespace playbench
