#include "views/balloons/BalloonsPage.h"

#include "views/balloons/BalloonStage.h"
#include "views/scores/ScoreActions.h"

#include <QShortcut>

namespace playbench {

BalloonsPage::BalloonsPage(GameClock clock, GameStore& store, Seed seed)
    : Page(tr("Balloons"), tr("Pop as many as you can in 20 seconds."),
           {tr("Click to start. Six balloons rise every second, and each one that you click scores "
               "1. Only the topmost balloon under the pointer pops."),
            tr("A pause hides the balloons. Accuracy is the share of presses that popped one.")}),
      m_game(own<BalloonModel>(seed, std::move(clock))),
      m_keeper(own<ScoreKeeper>(&m_game, store)) {
    auto* notices = new NoticeBar;
    auto* sky = new BalloonStage(&m_game, m_keeper.best());
    stage()->addWidget(notices);
    stage()->addWidget(sky, 1);
    buildRunBar();
    setFocusProxy(sky);
    describeKeys({{tr("Arrows"), tr("Aim; hold a key to keep moving")},
                  {tr("Space, Enter"), tr("Pop")},
                  {tr("P"), tr("Pause or continue")},
                  {tr("F11"), tr("Fill the screen")}});

    auto* pause = new QShortcut(Qt::Key_P, this);
    pause->setAutoRepeat(false); // or holding it would play at half speed
    connect(pause, &QShortcut::activated, this, [this] {
        m_game.setPaused(!m_game.isPaused());
        setFocus();
    });
    new ScoreActions(this, notices, m_keeper.best());
}

void BalloonsPage::buildRunBar() {
    QPushButton* main = makeButton("play", tr("Start"), Emphasis::Primary);
    // A click must leave the focus on the sky, which would pause on losing it.
    main->setFocusPolicy(Qt::TabFocus);
    addShortcut(main, Qt::Key_F5);
    runBar()->addWidget(main);
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(
        makeLabel(tr("Click a balloon, or aim with the arrow keys and press Space. P pauses."),
                  theme::Type::Body, Tone::Muted),
        1);
    connect(main, &QPushButton::clicked, this, [this] {
        setFocus();
        m_game.startOrPause();
    });
    connect(&m_game, &BalloonModel::changed, main, [this, main] {
        const QString text = m_game.isRunning()  ? tr("Pause")
                             : m_game.isPaused() ? tr("Resume")
                                                 : tr("Start");
        if (text != main->text()) {
            relabel(main, m_game.isRunning() ? "pause" : "play", text);
        }
    });
}

} // namespace playbench
