#include "views/balloons/BalloonsPage.h"

#include "views/balloons/BalloonView.h"

namespace playbench {

BalloonsPage::BalloonsPage(BalloonModel::Clock clock)
    : Page(tr("Balloons"), tr("Pop as many as you can in 20 seconds."),
           {tr("Click to start. Six balloons rise every second, and each one that you click scores "
               "1. Only the topmost balloon under the pointer pops."),
            tr("With the keyboard, aim with the arrow keys and pop with Space. P pauses.")}),
      m_game(drawSeed(), std::move(clock)) {
    auto* sky = new BalloonView(&m_game);
    stage()->addWidget(sky);

    QPushButton* main = makeButton("play", tr("Start"), Emphasis::Primary);
    addShortcut(main, Qt::Key_F5);
    runBar()->addWidget(main);
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(
        makeLabel(tr("Click a balloon, or aim with the arrow keys and press Space."),
                  theme::Type::Body, Tone::Muted),
        1);
    connect(main, &QPushButton::clicked, this, [this, sky] {
        m_game.startOrPause();
        sky->setFocus();
    });
    connect(&m_game, &BalloonModel::changed, this, [this, main] {
        const bool inMenu = inMainMenu(m_game.world());
        const QString text = inMenu ? tr("Start") : m_game.isPaused() ? tr("Resume") : tr("Pause");
        if (text != main->text()) {
            relabel(main, inMenu || m_game.isPaused() ? "play" : "pause", text);
        }
    });
    orderTabs();
    setFocusProxy(sky);
}

} // namespace playbench
