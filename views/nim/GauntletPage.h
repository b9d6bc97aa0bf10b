#pragma once

#include "models/engine/nim/PlayerSpec.h"
#include "models/nim/GauntletModel.h"
#include "models/support/SandboxChoice.h"
#include "views/nim/GamesPanel.h"
#include "views/nim/PlayerField.h"
#include "views/nim/ReplayPanel.h"
#include "views/nim/SavedBanner.h"
#include "views/nim/WinRatePanel.h"
#include "views/widgets/Page.h"
#include "views/widgets/Throttle.h"

#include <QProgressBar>

namespace playbench {

/// A referee's gauntlet, live.
class GauntletPage : public Page {
    Q_OBJECT

public:
    explicit GauntletPage(SandboxChoice sandbox = {});

    GauntletModel& model() { return m_gauntlet; }

    QString command() override;

    /// A player that is dropped here becomes Left, and waits for Start.
    bool wants(const QString& path) const override { return isPlayerFile(path); }
    void open(const QString& path) override;

    /// Takes these players and towers, and waits for Start.
    void setUp(const GauntletSettings& settings);

private:
    void buildStage();
    void buildPanel();
    void buildRunBar();
    std::optional<GauntletSettings> readSettings();
    void prepare();
    void start();
    void pressMainButton();
    void showState();
    void showProgress();

    SandboxChoice m_sandbox;
    const GauntletSettings m_defaults;
    GauntletModel& m_gauntlet = own<GauntletModel>();
    SavedBanner* m_banner = new SavedBanner;
    ReplayPanel* m_replay = new ReplayPanel(m_gauntlet.replay());
    GamesPanel* m_table = new GamesPanel(m_gauntlet.games());
    WinRatePanel* m_winRate = new WinRatePanel(&m_gauntlet);
    PlayerField* m_left = new PlayerField(tr("Left"), qString(m_defaults.players[0]));
    PlayerField* m_right = new PlayerField(tr("Right"), qString(m_defaults.players[1]));
    NumberField* m_piles = new NumberField(tr("Piles"), pilesRange, m_defaults.piles);
    NumberField* m_maxSize = new NumberField(tr("Largest pile"), maxSizeRange, m_defaults.maxSize);
    NumberField* m_games = new NumberField(tr("Games"), gamesRange, m_defaults.games);
    SeedField* m_seed = new SeedField;
    NumberField* m_moveTime =
        new NumberField(tr("Time for a move, ms"), moveTimeRange, m_defaults.programs.moveTime);
    QList<Field*> m_fields{m_left, m_right, m_piles, m_maxSize, m_games, m_seed, m_moveTime};
    QPushButton* m_main = makeButton("play", tr("Start"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_count = makeCaption({}, theme::Type::Body, Tone::Muted);

    /// Numbers cannot be read any faster, and the games need the processor.
    Throttle m_progressShown{std::chrono::milliseconds(125), [this] { showProgress(); }};
};

} // namespace playbench
