#include "views/balloons/BalloonsPage.h"

#include "views/balloons/BalloonStage.h"
#include "views/scores/ScoreActions.h"

#include <QShortcut>
#include <QSlider>

namespace playbench {

BalloonsPage::BalloonsPage(GameClock clock, GameStore& store, Seed seed,
                           std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Balloons"), tr("Pop as many as you can in 20 seconds."),
          {tr("Click to start. Six balloons rise every second, and each one that you click scores "
              "1. Only the topmost balloon under the pointer pops."),
           tr("A pause hides the balloons. Accuracy is the share of presses that popped one."),
           tr("With My code, you play your own Balloons.java. You can pause it, and go back "
              "through every tick. Its games do not enter the score table.")},
          Stage::Balloons, std::move(work)),
      m_game(own<BalloonModel>(seed, clock)), m_keeper(own<ScoreKeeper>(&m_game, store)),
      m_ownGame(own<BalloonsOnStudentCode>(&code(), std::move(clock))) {
    auto* notices = new NoticeBar;
    auto* sky = new BalloonStage(&m_game, m_keeper.best());
    addTo(mainArea(), {notices, {sky, 1}, {m_ownView, 1}, pane()});
    showWithCode(sky, false);
    showWithCode(m_ownView);
    showWithCode(pane());
    buildRunBar();
    setFocusProxy(sky);
    connect(&code(), &StageCode::stateChanged, this,
            [this, sky] { setFocusProxy(code().isOn() ? static_cast<QWidget*>(m_ownView) : sky); });
    connect(&m_ownGame, &BalloonsOnStudentCode::changed, this, &BalloonsPage::showCall);
    describeKeys({{tr("Arrows"), tr("Aim; hold a key to keep moving")},
                  {tr("Space, Enter"), tr("Pop")},
                  {tr("P"), tr("Pause or continue")},
                  {tr("F11"), tr("Fill the screen")}});

    auto* pause = new QShortcut(Qt::Key_P, this);
    pause->setAutoRepeat(false); // or holding it would play at half speed
    connect(pause, &QShortcut::activated, this, [this] {
        if (code().isOn()) {
            m_ownGame.setRunning(!m_ownGame.isRunning());
        } else {
            m_game.setPaused(!m_game.isPaused());
        }
        setFocus();
    });
    new ScoreActions(this, notices, m_keeper.best());
}

void BalloonsPage::setUpCase(const QStringList& words) {
    m_positions->setChecked(true);
    m_ownGame.showCheck(words.value(0));
}

void BalloonsPage::buildRunBar() {
    // A click must leave the focus on the sky, which would pause on losing it.
    m_main->setFocusPolicy(Qt::TabFocus);
    addShortcut(m_main, Qt::Key_F5);
    runBar()->addWidget(m_main);
    runBar()->addSpacing(theme::grid);
    QLabel* advice =
        makeLabel(tr("Click a balloon, or aim with the arrow keys and press Space. P pauses."),
                  theme::Type::Body, Tone::Muted);
    runBar()->addWidget(advice, 1);
    showWithCode(advice, false);
    buildTimeline();
    connect(m_main, &QPushButton::clicked, this, [this] {
        setFocus();
        if (code().isOn()) {
            m_ownGame.setRunning(!m_ownGame.isRunning());
        } else {
            m_game.startOrPause();
        }
    });
    connect(&m_game, &BalloonModel::changed, this, &BalloonsPage::showMainButton);
    connect(&m_ownGame, &BalloonsOnStudentCode::changed, this, &BalloonsPage::showMainButton);
}

void BalloonsPage::buildTimeline() {
    QToolButton* back = makeIconButton("previous", tr("Back one tick"));
    QToolButton* forward = makeIconButton("next", tr("Forward one tick"));
    QToolButton* restart = makeIconButton("reset", tr("Start my game again"));
    auto* timeline = new QSlider(Qt::Horizontal);
    timeline->setAccessibleName(tr("Timeline"));
    QLabel* tick = makeCaption({}, theme::Type::Body, Tone::Muted);
    tick->setMinimumWidth(9 * theme::grid);
    for (QWidget* control :
         std::initializer_list<QWidget*>{back, forward, timeline, tick, m_positions, restart}) {
        runBar()->addWidget(control, control == timeline ? 1 : 0);
        showWithCode(control);
    }
    m_positions->setToolTip(tr("A box is where getX and getY put a balloon. A cross is the mouse, "
                               "and a ring is the balloon at fault."));
    addShortcut(back, Qt::SHIFT | Qt::Key_F6);
    addShortcut(forward, Qt::Key_F6);
    addShortcut(restart, QKeySequence::New);
    connect(back, &QToolButton::clicked, this, [this] { m_ownGame.step(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { m_ownGame.step(1); });
    connect(restart, &QToolButton::clicked, &m_ownGame, &BalloonsOnStudentCode::restart);
    connect(m_positions, &QCheckBox::toggled, m_ownView, &OwnGameView::showPositions);
    connect(timeline, &QSlider::valueChanged, this, [this](int position) {
        m_ownGame.setRunning(false);
        m_ownGame.goTo(position);
    });
    connect(&m_ownGame, &BalloonsOnStudentCode::changed, this, [=, this] {
        const QSignalBlocker quiet(timeline);
        timeline->setRange(0, std::max(0, m_ownGame.frameCount() - 1));
        timeline->setValue(m_ownGame.position());
        tick->setText(m_ownGame.frame() ? tr("Tick %1").arg(m_ownGame.frame()->tick) : QString());
    });
}

void BalloonsPage::showMainButton() {
    const bool isRunning = code().isOn() ? m_ownGame.isRunning() : m_game.isRunning();
    QString text = tr("Start");
    if (isRunning) {
        text = tr("Pause");
    } else if (code().isOn()) {
        text = tr("Play");
    } else if (m_game.isPaused()) {
        text = tr("Resume");
    }
    if (text != m_main->text()) {
        relabel(m_main, isRunning ? "pause" : "play", text);
    }
    m_main->setEnabled(code().canAnswer());
}

/// Updates the pane only when its text changes, so that the user can scroll the source in it.
void BalloonsPage::showCall() {
    const std::optional<CheckedCall> call = m_ownGame.call();
    QString invitation;
    if (!m_ownGame.check().isEmpty()) {
        invitation = tr("Playing the check %1 on your game…").arg(m_ownGame.check());
    } else if (!m_ownGame.isRunning()) {
        invitation = tr("Click in the picture to play your game.");
    } else if (m_ownGame.isLive()) {
        invitation = tr("Your step, mouseEvent and draw are running. Press P to pause and look.");
    } else {
        invitation =
            tr("This has been played already. Your game goes on at the end of the timeline.");
    }
    const QString words =
        call ? call->sentence() + call->reason + call->place + call->printed : invitation;
    if (std::exchange(m_shownCall, words) != words) {
        pane()->showCall(call, invitation);
    }
}

} // namespace playbench
