#pragma once

#include "models/nim/gauntlet/GauntletModel.h"
#include "views/nim/SavedBanner.h"
#include "views/nim/gauntlet/GamesPanel.h"
#include "views/nim/gauntlet/GauntletForm.h"
#include "views/nim/gauntlet/MatchPanel.h"
#include "views/nim/gauntlet/RacePanel.h"
#include "views/page/Page.h"
#include "views/scene/Throttle.h"
#include "views/widgets/ReportView.h"
#include "views/widgets/Tabs.h"

#include <QProgressBar>

namespace playbench {

/// The page that runs a gauntlet (many Nim games between two players) live, or races several.
class GauntletPage : public Page {
    Q_OBJECT

public:
    explicit GauntletPage(SandboxChoice sandbox = {});

    GauntletModel& model() { return m_gauntlet; }

    QString command() override;
    QString settingsText() const override;

    /// A player that is dropped here becomes Left, and waits for Start.
    bool acceptsFile(const ChosenFile& file) const override {
        return file.kind == ChosenFile::Kind::PlayerSource;
    }
    void open(const ChosenFile& file) override;

    /// Fills the form with these players and tower sizes, without starting the gauntlet.
    void setUp(const GauntletSettings& settings);

private:
    enum Tab { ArenaTab, ChartTab, GamesTab, ProblemsTab };

    /// What the main button does.
    enum class Action { Start, Pause, Resume, ResumeReplay, ShowResult };

    void buildMainArea();
    void buildRunBar();
    /// Shows the form's players and settings without playing, unless games are under way.
    void prepare();
    void start();
    void beginWith(const GauntletForm::Choice& choice);
    Action mainAction() const;
    void pressMainButton();
    /// Moves the replayed game one move back or forward, by calling `way`.
    void step(void (GauntletModel::*way)());
    void showButtons();
    void showState();
    void showProgress();

    GauntletModel& m_gauntlet = own<GauntletModel>();
    SavedBanner* m_banner = new SavedBanner;
    Tabs* m_tabs = new Tabs(tr("View of the gauntlet"));
    MatchPanel* m_match = new MatchPanel(&m_gauntlet);
    RacePanel* m_race = new RacePanel(&m_gauntlet);
    ReportView* m_problems = new ReportView(tr("Problems"));
    GauntletForm* m_form;
    QPushButton* m_mainButton = makeButton("play", tr("Start"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QToolButton* m_back = makeIconButton("previous", tr("Previous move"));
    QToolButton* m_forward = makeIconButton("next", tr("Next move"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_count = makeCaption({}, theme::Type::Body, Tone::Muted);

    /// Limits how often progress is shown. Nobody can read it faster, and the games need the CPU.
    Throttle m_progressThrottle{std::chrono::milliseconds(60), [this] { showProgress(); }};
};

} // namespace playbench
