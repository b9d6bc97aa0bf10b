#include "views/nim/GauntletPage.h"

#include "models/engine/nim/NimCommandText.h"
#include "views/widgets/Remember.h"
#include "views/widgets/SpeedControl.h"

namespace playbench {

GauntletPage::GauntletPage(SandboxChoice sandbox)
    : Page(
          tr("Gauntlet"), tr("Two players, many towers, and a referee who checks every move."),
          {tr("Each game has a new tower. Each pile gets a random size from 0 to the largest size, "
              "with the zeros dropped. Left starts the even-numbered games, counting from 0, and "
              "Right the odd."),
           tr("An illegal move, an exception, a crash or a missed deadline forfeits that game."),
           tr("Against random, a win rate of 51% earns 5 points, 64% earns 10, 80% earns 15 and "
              "98% earns 25."),
           tr("The same seed gives the same games at any speed. Choose a row of the table to "
              "replay that game.")}),
      m_sandbox(std::move(sandbox)) {
    buildStage();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("Up, Down"), tr("In the table, replay another game")}});
    orderTabs();
    setFocusProxy(m_main);
    connect(&m_gauntlet, &GauntletModel::stateChanged, this, &GauntletPage::showState);
    connect(&m_gauntlet, &GauntletModel::progressed, &m_progressShown, &Throttle::request);
    // The remembered settings may not go together.
    readSettings() ? prepare() : m_gauntlet.prepare(m_defaults);
}

QString GauntletPage::command() {
    const auto settings = readSettings();
    return settings ? commandFor(*settings) : QString();
}

void GauntletPage::open(const QString& path) {
    m_gauntlet.stop();
    m_left->chooseFile(path);
}

void GauntletPage::setUp(const GauntletSettings& settings) {
    m_gauntlet.stop();
    m_left->setPlayer(qString(settings.players[0]));
    m_right->setPlayer(qString(settings.players[1]));
    m_piles->setValue(settings.piles);
    m_maxSize->setValue(settings.maxSize);
    m_moveTime->setValue(settings.programs.moveTime);
    prepare();
}

void GauntletPage::buildStage() {
    connect(m_banner, &SavedBanner::accepted, this, &GauntletPage::start);
    connect(m_table, &GamesPanel::chosen, &m_gauntlet, &GauntletModel::replayGame);
    auto* top = new QHBoxLayout;
    top->addWidget(m_replay, 4);
    top->addWidget(m_table, 5);
    for (QWidget* card : std::initializer_list<QWidget*>{m_replay, m_table, m_winRate}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    stage()->addWidget(m_banner);
    stage()->addLayout(top, 1);
    stage()->addWidget(m_winRate, 1);
}

void GauntletPage::buildPanel() {
    for (Field* field : std::as_const(m_fields)) {
        panel()->addWidget(field);
        connect(field, &Field::committed, this, &GauntletPage::prepare);
    }
    panel()->addStretch();
    m_left->remember("gauntlet/left", PlayerField::Recall::AnyPlayer);
    m_right->remember("gauntlet/right", PlayerField::Recall::AnyPlayer);
    remember("gauntlet/piles", m_piles);
    remember("gauntlet/max-size", m_maxSize);
    remember("gauntlet/games", m_games);
    remember("gauntlet/seed", m_seed);
    remember("gauntlet/move-time", m_moveTime);
}

void GauntletPage::buildRunBar() {
    auto* speed = new SpeedControl(GauntletModel::speedNames());
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setMaximum(1000);
    m_progress->setMinimumWidth(5 * theme::grid);
    runBar()->addWidget(m_main);
    runBar()->addWidget(m_stop);
    runBar()->addWidget(speed);
    runBar()->addWidget(m_progress, 1);
    runBar()->addWidget(m_count);
    addShortcut(m_main, Qt::Key_F5);
    addShortcut(m_stop, Qt::SHIFT | Qt::Key_F5);
    connect(m_main, &QPushButton::clicked, this, &GauntletPage::pressMainButton);
    connect(m_stop, &QPushButton::clicked, &m_gauntlet, &GauntletModel::stop);
    connect(speed, &SpeedControl::speedChanged, &m_gauntlet, &GauntletModel::setSpeed);
    remember("gauntlet/speed", speed->slider());
}

/// Reads every field, so that each one at fault gets its note.
std::optional<GauntletSettings> GauntletPage::readSettings() {
    const auto left = m_left->player();
    const auto right = m_right->player();
    const auto piles = m_piles->value();
    const auto maxSize = m_maxSize->value();
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    const auto moveTime = m_moveTime->value();
    m_moveTime->setVisible(!moveTime || m_left->isOutside() || m_right->isOutside());
    if (!left || !right || !piles || !maxSize || !games || !seed || !moveTime) {
        return std::nullopt;
    }
    return m_piles->attempt([&] {
        PlayerSpec(*left).checkPiles(*piles);
        PlayerSpec(*right).checkPiles(*piles);
        return GauntletSettings{{*left, *right},
                                *piles,
                                *maxSize,
                                *games,
                                *seed,
                                allCores(),
                                {*moveTime, m_sandbox.get()}};
    });
}

void GauntletPage::prepare() {
    if (const auto settings = readSettings(); settings && !m_gauntlet.isUnderWay()) {
        m_banner->watchPlayers({settings->players[0], settings->players[1]});
        m_gauntlet.prepare(*settings);
    }
}

void GauntletPage::start() {
    if (const auto settings = readSettings()) {
        m_banner->watchPlayers({settings->players[0], settings->players[1]});
        m_gauntlet.start(*settings);
    }
}

void GauntletPage::pressMainButton() {
    if (m_gauntlet.state() == GauntletModel::State::Running) {
        m_gauntlet.pause();
    } else if (m_gauntlet.state() == GauntletModel::State::Paused) {
        m_gauntlet.resume();
    } else {
        start();
    }
}

void GauntletPage::showState() {
    const bool running = m_gauntlet.state() == GauntletModel::State::Running;
    relabel(m_main, running ? "pause" : "play",
            running                   ? tr("Pause")
            : m_gauntlet.isUnderWay() ? tr("Resume")
                                      : tr("Start"));
    m_stop->setEnabled(m_gauntlet.isUnderWay());
    m_replay->setState(running, m_gauntlet.isUnderWay() ? tr("Waiting for the first game…")
                                : m_gauntlet.state() == GauntletModel::State::Failed
                                    ? tr("No game could be played.")
                                    : tr("Press Start to watch."));
    for (Field* field : std::as_const(m_fields)) {
        field->setEnabled(!m_gauntlet.isUnderWay());
    }
    m_progressShown.actNow();
}

void GauntletPage::showProgress() {
    m_winRate->showResult();
    m_table->setProblems(m_gauntlet.problems(), m_gauntlet.state() == GauntletModel::State::Failed);
    const std::uint64_t played = m_gauntlet.result().tally.games();
    const std::uint64_t all = m_gauntlet.settings().games;
    const QString pattern = m_gauntlet.state() == GauntletModel::State::Stopped
                                ? tr("Stopped at %1 of %2")
                                : tr("%1 of %2");
    m_progress->setValue(static_cast<int>(played * 1000 / all));
    const auto text = [&](std::uint64_t games) {
        // Past a thousand million, both counts in full would not fit a small window.
        return pattern.arg(countText(games),
                           all <= 1'000'000'000
                               ? countText(all)
                               : QString::number(static_cast<double>(all), 'g', 3));
    };
    m_count->setText(text(played));
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setMinimumWidth(
        m_count->fontMetrics().horizontalAdvance(text(m_gauntlet.isUnderWay() ? all : played)));
}

} // namespace playbench
