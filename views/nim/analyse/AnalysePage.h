#pragma once

#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/nim/analyse/AnalysisModel.h"
#include "models/support/SandboxChoice.h"
#include "views/code/CodePage.h"
#include "views/nim/GameField.h"
#include "views/nim/PlayerField.h"
#include "views/nim/SavedBanner.h"
#include "views/nim/analyse/AnalysisTabs.h"

#include <QProgressBar>

namespace playbench {

/// The page that analyses a Nim player: what it will score, where it goes wrong, and which tower
/// sizes are hardest for it.
class AnalysePage : public CodePage {
    Q_OBJECT

public:
    explicit AnalysePage(SandboxChoice sandbox = {},
                         std::shared_ptr<MyWork> work = std::make_shared<MyWork>());

    AnalysisModel& model() { return m_analysis; }

    TraceModel& trace() { return m_trace; }
    QString command() override;

    /// Selects this player without running it. A Java player of Tower Nim is opened as the
    /// student's work instead.
    void open(const ChosenFile& file) override;

    /// Writes a starter player in a new folder under `parent`, and selects it.
    void writeStarterIn(const QString& language, const QString& parent);

signals:
    /// Emitted when the user picks a cell of the heat map, to set up a gauntlet with its sizes.
    void gauntletChosen(const playbench::GauntletSettings& settings);

private:
    void setUpCase(const QStringList& words) override;
    /// Updates the page when the "My code" switch or the student's compiled code changes.
    void followCode();
    /// Records the player's stack calls on the Nim position typed in the Steps tab.
    void traceTower();
    void buildMainArea();
    void connectTabs();
    void buildPanel();
    void buildRunBar();
    /// Returns the selected game. The student's own work always plays Tower Nim.
    const NimRules& game() const { return code().isOn() ? towerRules : m_game->game(); }
    /// Returns the path of the student's own Nim player, or nullopt if it is not ready to run.
    std::optional<QString> ownPlayer() const;
    std::optional<AuditSettings> readSettings();
    void settingsChanged();
    void watchPlayer(const QString& player);
    void analyse();
    void showState();
    void openInEditor();

    SandboxChoice m_sandbox;
    const AuditSettings m_defaults;
    const Seed m_seed = drawSeed();
    AnalysisModel& m_analysis = own<AnalysisModel>();
    TraceModel& m_trace = own<TraceModel>();
    SavedBanner* m_banner = new SavedBanner;
    AnalysisTabs* m_tabs = new AnalysisTabs(&m_analysis, &m_trace);
    GameField* m_game = new GameField;
    PlayerField* m_player = new PlayerField(tr("Player"), m_defaults.player);
    NumberField* m_piles = new NumberField(tr("Piles"), auditPilesRange, m_defaults.piles);
    NumberField* m_maxSize = new NumberField(tr("Largest pile"), maxSizeRange, m_defaults.maxSize);
    NumberField* m_moveTime =
        new NumberField(tr("Time for a move, ms"), moveTimeRange, m_defaults.programs.moveTime);
    QLabel* m_scope = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_starterNote = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_edit = makeButton("edit", tr("Open in editor"));
    QPushButton* m_mainButton = makeButton("analyse", tr("Analyse"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QProgressBar* m_progress = new QProgressBar;
};

} // namespace playbench
