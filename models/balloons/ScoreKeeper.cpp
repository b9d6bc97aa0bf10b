#include "models/balloons/ScoreKeeper.h"

namespace playbench {

ScoreKeeper::ScoreKeeper(BalloonModel* game, GameStore& store) : m_game(game), m_best(store) {
    connect(game, &BalloonModel::finished, this, &ScoreKeeper::record);
    connect(&m_best, &BestScoresModel::modelReset, this, [this] {
        m_game->setHighScore(m_best.best().empty() ? 0 : m_best.best().front().score);
    });
}

void ScoreKeeper::record() {
    const balloons::World& world = m_game->world();
    if (world.presses == 0) { // a game that nobody played is not a score
        m_best.forgetLatest();
        return;
    }
    m_best.add({QDateTime::currentDateTimeUtc(), currentScore(world), world.presses});
}

} // namespace playbench
