#pragma once

#include "models/engine/nim/Gauntlet.h"
#include "models/nim/AnalysisModel.h"
#include "models/support/SandboxChoice.h"
#include "views/nim/PlayerField.h"
#include "views/nim/SavedBanner.h"
#include "views/widgets/Page.h"
#include "views/widgets/ReportView.h"
#include "views/widgets/Tabs.h"

#include <QProgressBar>

namespace playbench {

/// What will this player score, where does it go wrong, and which parameters are hardest on it?
class AnalysePage : public Page {
    Q_OBJECT

public:
    explicit AnalysePage(SandboxChoice sandbox = {});

    AnalysisModel& model() { return m_analysis; }

    QString command() override;

    /// Chooses this player, and waits to be asked before running it.
    void open(const QString& path) override;

    /// Writes a starter in a new folder under `parent`, and chooses it.
    void writeStarterIn(const QString& language, const QString& parent);

signals:
    void gauntletChosen(const playbench::GauntletSettings& settings);

private:
    enum Tab { RateTab, GapTab, ProblemsTab };

    void buildStage();
    void buildMap();
    void buildPanel();
    void buildRunBar();
    std::optional<AuditSettings> readSettings();
    void settingsChanged();
    void analyse();
    void showState();
    void openInEditor();

    SandboxChoice m_sandbox;
    const AuditSettings m_defaults;
    const Seed m_seed = drawSeed();
    AnalysisModel& m_analysis = own<AnalysisModel>();
    SavedBanner* m_banner = new SavedBanner;
    Tabs* m_tabs = new Tabs(tr("Map or problems"));
    ReportView* m_problems = new ReportView(tr("Problems"));
    PlayerField* m_player = new PlayerField(tr("Player"), qString(m_defaults.player));
    NumberField* m_piles = new NumberField(tr("Piles"), auditPilesRange, m_defaults.piles);
    NumberField* m_maxSize = new NumberField(tr("Largest pile"), maxSizeRange, m_defaults.maxSize);
    NumberField* m_moveTime =
        new NumberField(tr("Time for a move, ms"), moveTimeRange, m_defaults.programs.moveTime);
    QLabel* m_scope = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_starterNote = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_edit = makeButton("edit", tr("Open in editor"));
    QPushButton* m_main = makeButton("analyse", tr("Analyse"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_hardest = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
