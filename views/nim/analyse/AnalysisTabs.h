#pragma once

#include "models/nim/analyse/AnalysisModel.h"
#include "views/nim/analyse/HeatMapPanel.h"
#include "views/nim/analyse/TracePanel.h"
#include "views/widgets/ReportView.h"
#include "views/widgets/Tabs.h"

namespace playbench {

/// The tabs that show the details of a player's analysis: the heat map, the kinds of blunder, the
/// stack calls on one tower (Steps), and any problems.
class AnalysisTabs : public Tabs {
    Q_OBJECT

public:
    AnalysisTabs(AnalysisModel* analysis, TraceModel* trace);

    HeatMapPanel* heatMap() const { return m_map; }
    TracePanel* steps() const { return m_steps; }

    /// Opens the Steps tab on this tower when the next audit finishes. With nullopt, the audit
    /// chooses the tower, and the current tab stays.
    void showStepsAfterAudit(const std::optional<QString>& tower);

    /// Shows the tabs that apply to the analysis as it is now. With `keepTabs`, the Blunders and
    /// Steps tabs stay while there is no audit, so that a new run does not move the user off them.
    void refresh(bool keepTabs);

signals:
    /// Emitted when the current tab, the tower or the audit changes, so a new trace may be needed.
    void traceRequested();
    void saveMapRequested();

private:
    enum Tab { RateTab, GapTab, BlundersTab, StepsTab, ProblemsTab };

    QWidget* makeBlunderKinds();

    AnalysisModel* m_analysis;
    TraceModel* m_trace;
    TracePanel* m_steps;
    HeatMapPanel* m_map;
    ReportView* m_problems = new ReportView(tr("Problems"));
    bool m_isTowerChosen = false; ///< If true, an audit does not replace the tower in Steps.
    bool m_hasAudit = false;
    bool m_wantsSteps = false; ///< If true, the next audit opens the Steps tab.
};

} // namespace playbench
