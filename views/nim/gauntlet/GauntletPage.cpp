#include "views/nim/gauntlet/GauntletPage.h"

#include "models/engine/nim/NimCommandText.h"
#include "models/nim/gauntlet/GauntletReport.h"
#include "views/nim/gauntlet/NamesDialog.h"
#include "views/page/Remember.h"
#include "views/scene/SpeedControl.h"

namespace playbench {

GauntletPage::GauntletPage(SandboxChoice sandbox)
    : Page(
          tr("Gauntlet"), tr("Two players, many games. Who wins, and why?"),
          {gamesHelp(),
           tr("Each game has new piles. Each pile gets a random size from 0 to the largest size, "
              "with the zeros dropped. Left starts the odd-numbered games, and Right the even."),
           tr("The star shows who can force a win. A blunder is a move that hands it over. A loser "
              "who blundered gave the game away; one who never had the star lost from the deal."),
           tr("An illegal move, an exception, a crash or a missed deadline forfeits that game."),
           tr("In Tower Nim against random, a win rate of 51% earns 5 points, 64% earns 10, 80% "
              "earns 15 and 98% earns 25."),
           tr("In a race, up to six players meet Right on the same positions."),
           tr("The same seed gives the same games at any speed. Click a tile or a row to replay "
              "that game.")}),
      m_form(new GauntletForm(std::move(sandbox))) {
    buildMainArea();
    panel()->addWidget(m_form);
    panel()->addStretch();
    buildRunBar();
    offerCommand();
    describeKeys(
        {{tr("Arrows, Enter"), tr("On the wall or in the table, choose a game to replay")}});
    updateTabOrder();
    setFocusProxy(m_mainButton);
    connect(m_form, &GauntletForm::committed, this, &GauntletPage::prepare);
    connect(&m_gauntlet, &GauntletModel::stateChanged, this, &GauntletPage::showState);
    connect(&m_gauntlet, &GauntletModel::progressed, &m_progressThrottle, &Throttle::request);
    connect(m_gauntlet.names(), &PlayerNames::changed, &m_progressThrottle, &Throttle::request);
    connect(m_gauntlet.replay(), &ReplayModel::changed, this, &GauntletPage::showButtons);
    connect(&m_gauntlet, &GauntletModel::missing, this, [this](std::uint64_t number) {
        announce(tr("Game %1 was not kept. The table lists the games that were.")
                     .arg(countText(number + 1)));
    });
    // The remembered settings may not go together.
    if (m_form->read()) {
        prepare();
    } else {
        m_gauntlet.prepare({});
    }
}

QString GauntletPage::command() {
    QStringList commands;
    if (auto choice = m_form->read()) {
        commands << commandFor(choice->settings);
        for (const QString& rival : choice->rivals) {
            choice->settings.players[0] = rival;
            commands << commandFor(choice->settings);
        }
    }
    return commands.join(" && ");
}

QString GauntletPage::settingsText() const {
    return playbench::settingsText(m_gauntlet);
}

void GauntletPage::open(const ChosenFile& file) {
    m_gauntlet.stop();
    m_form->chooseFile(file.path);
}

void GauntletPage::setUp(const GauntletSettings& settings) {
    m_gauntlet.stop();
    m_form->setMatch(settings);
}

void GauntletPage::buildMainArea() {
    auto* games = new GamesPanel(&m_gauntlet);
    m_tabs->addTab(tr("Arena"), m_match);
    m_tabs->addTab(tr("Chart"), m_race);
    m_tabs->addTab(tr("Games"), games);
    m_tabs->addTab(tr("Problems"), new Card(m_problems));
    QPushButton* names = makeNamesButton(m_gauntlet.names());
    m_tabs->header()->addWidget(names);
    hideWhenPresenting(m_tabs->bar());
    hideWhenPresenting(names);
    mainArea()->addWidget(m_banner);
    mainArea()->addWidget(m_tabs, 1);

    connect(m_banner, &SavedBanner::accepted, this, &GauntletPage::start);
    connect(games, &GamesPanel::chosen, this, [this](std::uint64_t number) {
        m_tabs->setCurrent(m_match);
        m_gauntlet.replayGame(number);
    });
    connect(m_race, &RacePanel::laneChosen, this, [this](std::size_t lane) {
        m_gauntlet.watchLane(lane);
        m_tabs->setCurrent(m_match);
    });
    connect(m_match, &MatchPanel::raceRequested, this, [this] { m_tabs->setCurrent(m_race); });
    connect(m_match, &MatchPanel::rematchRequested, this, [this](const PositionBuilder& towers) {
        m_mainButton->setFocus();
        m_form->setTowers(towers);
        start();
    });
}

void GauntletPage::buildRunBar() {
    auto* speed = new SpeedControl(GauntletPace::speedNames(), GauntletPace::automatic);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setMaximum(1000);
    m_progress->setMinimumWidth(2 * theme::grid);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addTo(runBar(), {m_mainButton, m_stop, m_back, m_forward, speed, {m_progress, 1}, m_count});
    onPress(m_mainButton, Qt::Key_F5, this, &GauntletPage::pressMainButton);
    onPress(m_stop, Qt::SHIFT | Qt::Key_F5, &m_gauntlet, &GauntletModel::stop);
    onPress(m_forward, Qt::Key_F6, this, [this] { step(&GauntletModel::stepForward); });
    onPress(m_back, Qt::SHIFT | Qt::Key_F6, this, [this] { step(&GauntletModel::stepBack); });
    connect(speed, &SpeedControl::speedChanged, &m_gauntlet, &GauntletModel::setSpeed);
    remember("gauntlet/speed", speed->slider());
}

void GauntletPage::prepare() {
    if (const auto choice = m_form->read(); choice && !m_gauntlet.isUnderWay()) {
        beginWith(*choice);
        m_gauntlet.prepare(choice->settings, choice->rivals);
    }
}

void GauntletPage::start() {
    if (const auto choice = m_form->read()) {
        beginWith(*choice);
        m_gauntlet.start(choice->settings, choice->rivals);
    }
}

void GauntletPage::beginWith(const GauntletForm::Choice& choice) {
    m_banner->watchPlayers(choice.players());
    const bool race = !choice.rivals.empty();
    m_tabs->bar()->setTabText(ChartTab, race ? tr("Race") : tr("Chart"));
    if (race || m_gauntlet.isRace()) {
        m_tabs->bar()->setCurrentIndex(race ? ChartTab : ArenaTab);
    }
}

GauntletPage::Action GauntletPage::mainAction() const {
    const ReplayModel& replay = *m_gauntlet.replay();
    if (m_gauntlet.state() == GauntletModel::State::Running ||
        (replay.isPlaying() && !replay.isAtEnd())) {
        return Action::Pause;
    }
    if (m_gauntlet.isUnderWay()) {
        return Action::Resume;
    }
    if (replay.record() == nullptr) {
        return Action::Start;
    }
    return replay.isAtEnd() ? Action::ShowResult : Action::ResumeReplay;
}

void GauntletPage::pressMainButton() {
    switch (mainAction()) {
    case Action::Start:
        return start();
    case Action::Pause:
        return m_gauntlet.pause();
    case Action::Resume:
        return m_gauntlet.resume();
    case Action::ResumeReplay:
        return m_gauntlet.resumeReplay();
    case Action::ShowResult:
        return m_gauntlet.stop();
    }
}

/// If there are no games yet, a step starts the gauntlet, so that a presentation remote is enough
/// to show one.
void GauntletPage::step(void (GauntletModel::*way)()) {
    const bool starting = !m_gauntlet.isUnderWay() && m_gauntlet.result().tally.games() == 0;
    if (starting) {
        start();
    }
    m_tabs->setCurrent(m_match);
    if (starting && m_gauntlet.replay()->record() != nullptr) {
        m_gauntlet.pause();
    } else {
        (m_gauntlet.*way)();
    }
}

void GauntletPage::showButtons() {
    const Action action = mainAction();
    const auto index = static_cast<qsizetype>(action);
    const QStringList icons{"play", "pause", "play", "play", "trophy"};
    const QStringList texts{tr("Start"), tr("Pause"), tr("Resume"), tr("Resume"), tr("Result")};
    if (texts.at(index) != m_mainButton->text()) {
        relabel(m_mainButton, icons.at(index), texts.at(index));
    }
    m_stop->setEnabled(action != Action::Start);
    m_back->setEnabled(m_gauntlet.replay()->record() != nullptr);
}

void GauntletPage::showState() {
    // The settings cannot change during a run, so the arena gets their room.
    if (m_gauntlet.isUnderWay() && m_form->isAncestorOf(focusWidget())) {
        m_mainButton->setFocus();
    }
    setPanelHidden(m_gauntlet.isUnderWay());
    showButtons();
    m_progressThrottle.runNow();
    if (m_gauntlet.state() == GauntletModel::State::Failed) {
        m_tabs->bar()->setCurrentIndex(ProblemsTab);
    }
}

void GauntletPage::showProgress() {
    m_match->refresh();
    m_race->refresh();
    const QString problems = m_gauntlet.problems();
    m_problems->setReport(problems);
    m_tabs->setTabShown(ProblemsTab, !problems.isEmpty());
    const std::uint64_t played = m_gauntlet.played();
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
    m_count->setMinimumWidth(
        m_count->fontMetrics().horizontalAdvance(text(m_gauntlet.isUnderWay() ? all : played)));
}

} // namespace playbench
