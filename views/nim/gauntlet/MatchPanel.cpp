#include "views/nim/gauntlet/MatchPanel.h"

#include "models/engine/text/Wording.h"
#include "models/nim/gauntlet/GauntletReport.h"

namespace playbench {

MatchPanel::MatchPanel(GauntletModel* gauntlet)
    : m_gauntlet(gauntlet), m_arena(new Arena(gauntlet->replay()->tower())),
      m_wall(new GameWall(gauntlet)), m_wallCard(new Card(m_wall)),
      m_shortest(m_arena->resultPanel()->addButton("play", tr("Shortest game given away"))),
      m_rematch(m_arena->resultPanel()->addButton("reset", tr("Rematch on harder positions"))),
      m_backToRace(m_arena->resultPanel()->addButton("race", tr("Back to the race"))) {
    m_wallCard->column()->insertWidget(0, m_tiers);
    m_arena->resultPanel()->collapseDetails();
    setLayout(makeRow({{m_arena, 1}, m_wallCard}, theme::grid));

    connect(gauntlet->replay(), &ReplayModel::changed, this, &MatchPanel::refresh);
    connect(gauntlet, &GauntletModel::stateChanged, this,
            [this, last = gauntlet->state()]() mutable {
                refresh();
                if (std::exchange(last, m_gauntlet->state()) != last &&
                    last == GauntletModel::State::Finished && m_arena->content().result &&
                    m_arena->content().winner) {
                    m_arena->celebrate();
                }
            });
    connect(m_shortest, &QPushButton::clicked, this, [this] {
        m_wall->setFocus();
        m_gauntlet->replayGame(shortestGivenAway().value());
    });
    connect(m_rematch, &QPushButton::clicked, this,
            [this] { emit rematchRequested(harderTowers(m_gauntlet->settings()).value()); });
    connect(m_backToRace, &QPushButton::clicked, this, &MatchPanel::raceRequested);
}

void MatchPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MatchPanel::resizeEvent(QResizeEvent* /*event*/) {
    m_wallCard->setFixedWidth(std::clamp(width() * 23 / 100, 26 * theme::grid, 48 * theme::grid));
}

void MatchPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const ReplayModel& replay = *m_gauntlet->replay();
    const Tally& tally = m_gauntlet->result().tally;
    Arena::Content content{
        .players = {m_gauntlet->racer(m_gauntlet->watched()), m_gauntlet->opponent()},
        .score = {tally.wins(Side::Left), tally.wins(Side::Right)}};
    if (replay.record() != nullptr) {
        content.title = gameTitle();
        content.follow(replay);
        if (m_gauntlet->isFlatOut()) {
            content.moveTime = {};
        }
    } else if (tally.games() > 0 && !m_gauntlet->isUnderWay()) {
        content.result = matchResult(*m_gauntlet);
        content.winner = leaderOf(tally);
        showResultButtons();
    } else {
        content.title =
            tr("%1 on %2")
                .arg(countText(m_gauntlet->settings().games, "game"),
                     towersText(m_gauntlet->settings().piles, m_gauntlet->settings().maxSize,
                                *m_gauntlet->settings().programs.game));
        content.caption = waitingCaption();
    }
    m_arena->setContent(std::move(content));
    m_tiers->showResult(m_gauntlet->result());
    m_wall->refresh();
}

void MatchPanel::showResultButtons() {
    const auto harder =
        m_gauntlet->hasFixedCharacters() ? std::nullopt : harderTowers(m_gauntlet->settings());
    m_shortest->setVisible(shortestGivenAway().has_value());
    m_rematch->setVisible(harder.has_value());
    m_rematch->setToolTip(harder
                              ? tr("On %1").arg(towersText(harder->piles(), harder->maxSize(),
                                                           *m_gauntlet->settings().programs.game))
                              : QString());
    m_backToRace->setVisible(m_gauntlet->isRace());
}

/// Returns the number of the shortest game that Left lost by a blunder, or else that Right did.
std::optional<std::uint64_t> MatchPanel::shortestGivenAway() const {
    const Explanation& explanation = m_gauntlet->result().explanation;
    const auto byLeft = explanation.shortestGivenAway(Side::Left);
    return byLeft ? byLeft : explanation.shortestGivenAway(Side::Right);
}

QString MatchPanel::gameTitle() const {
    const std::uint64_t number = m_gauntlet->replay()->record()->number;
    const std::uint64_t played = m_gauntlet->result().tally.games();
    const bool running = m_gauntlet->state() == GauntletModel::State::Running;
    QString game;
    if (number + 1 >= played && m_gauntlet->isUnderWay()) {
        game = tr("Game %1").arg(countText(number + 1));
    } else if (running) {
        game = tr("%1 of %2 played. Meanwhile, game %3")
                   .arg(countText(played), countText(m_gauntlet->settings().games),
                        countText(number + 1));
    } else {
        game = tr("Replay of game %1").arg(countText(number + 1));
    }
    const ReplayModel& replay = *m_gauntlet->replay();
    return running || replay.isPlaying() || (replay.isAtEnd() && !m_gauntlet->isUnderWay())
               ? game
               : tr("%1, paused").arg(game);
}

Caption MatchPanel::waitingCaption() const {
    const QString failure = m_gauntlet->lanes().at(m_gauntlet->watched()).failure;
    if (!failure.isEmpty()) {
        return {tr("No game could be played"),
                failure.section('\n', 0, 0).left(110) + ' ' + tr("See Problems.")};
    }
    if (m_gauntlet->isUnderWay()) {
        return {tr("Waiting for a game…")};
    }
    const SideNames names = m_gauntlet->sideNames();
    return {tr("%1 against %2").arg(names[0], names[1]),
            tr("%1 Press Start to watch.").arg(rulesText(*m_gauntlet->settings().programs.game))};
}

} // namespace playbench
