#include "views/nim/analyse/AnalysisTabs.h"

#include "models/engine/nim/analyse/AuditText.h"
#include "views/code/ResultList.h"
#include "views/nim/arena/TowerPicture.h"

namespace playbench {

AnalysisTabs::AnalysisTabs(AnalysisModel* analysis, TraceModel* trace)
    : Tabs(tr("Map or problems")), m_analysis(analysis), m_trace(trace),
      m_steps(new TracePanel(trace)), m_map(new HeatMapPanel(analysis->grid())) {
    // One map serves two tabs, so that the chosen cell stays put when the measure changes.
    addTab(tr("Win rate, %"), m_map);
    addTab(tr("Gap to perfect"), m_map);
    addTab(tr("Blunders"), makeBlunderKinds());
    addTab(tr("Steps"), m_steps);
    addTab(tr("Problems"), m_problems);
    QToolButton* save = makeIconButton("save", tr("Save the map as PNG or SVG"));
    save->setAutoRaise(true);
    header()->addWidget(save);

    connect(save, &QToolButton::clicked, this, &AnalysisTabs::saveMapRequested);
    connect(m_steps, &TracePanel::towerChosen, this, [this] {
        m_isTowerChosen = true;
        emit traceRequested();
    });
    connect(bar(), &QTabBar::currentChanged, this, [this, save](int tab) {
        emit traceRequested();
        m_analysis->grid()->setMeasure(tab == GapTab ? RateGridModel::Measure::GapToPerfect
                                                     : RateGridModel::Measure::WinRate);
        save->setEnabled(tab <= GapTab);
    });
}

QWidget* AnalysisTabs::makeBlunderKinds() {
    QLabel* words = makeLabel();
    auto* tower = new TowerPicture;
    auto* kinds = new QWidget;
    auto* grid = new QGridLayout(kinds);
    grid->setContentsMargins({});
    grid->addWidget(
        new ResultList(m_analysis->blunderKinds(), tr("Kinds of blunder"), theme::Type::Body), 0,
        0);
    grid->addWidget(words, 1, 0);
    grid->addWidget(tower, 0, 1, 2, 1);
    grid->setRowStretch(0, 1);
    connect(m_analysis->blunderKinds(), &ResultListModel::currentChanged, this, [=, this] {
        if (const Finding* blunder = m_analysis->selectedBlunder()) {
            words->setText(blunderText(*blunder));
            tower->showTower(blunder->tower, blunder->other);
        }
    });
    connect(m_analysis->blunderKinds(), &ResultListModel::chosen, this, [this] {
        m_steps->setTower(qString(m_analysis->selectedBlunder()->tower.toString()));
    });
    return kinds;
}

void AnalysisTabs::showStepsAfterAudit(const std::optional<QString>& tower) {
    m_wantsSteps = m_isTowerChosen = tower.has_value();
    if (tower) {
        m_steps->setTower(*tower);
    }
}

void AnalysisTabs::refresh(bool keepTabs) {
    const QString problems = m_analysis->problems();
    m_problems->setReport(problems);
    const std::optional<AuditResult>& audit = m_analysis->audit();
    if (setTabShown(ProblemsTab, !problems.isEmpty()) && !problems.isEmpty() &&
        current() != m_steps) {
        bar()->setCurrentIndex(ProblemsTab);
    }
    const bool isNew = !std::exchange(m_hasAudit, audit.has_value()) && audit;
    if (!isNew && (audit || keepTabs)) {
        return;
    }
    setTabShown(BlundersTab, audit && audit->blunders.count > 0);
    setTabShown(StepsTab, audit && audit->isJava);
    if (const auto lead = audit ? mainProblemOf(*audit) : std::nullopt;
        lead && lead->tower && !m_isTowerChosen) {
        m_steps->setTower(qString(lead->tower->toString()));
    }
    if (audit && std::exchange(m_wantsSteps, false)) {
        setCurrent(m_steps);
    }
    if (audit) {
        emit traceRequested();
    } else {
        m_trace->clear();
    }
}

} // namespace playbench
