#include "models/balloons/BestScoresModel.h"

#include "models/runs/Wording.h"

namespace playbench {

BestScoresModel::BestScoresModel(BalloonModel* game, GameStore& store, QObject* parent)
    : TableModel({{tr("Rank"), Qt::AlignRight},
                  {tr("Score"), Qt::AlignRight},
                  {tr("Accuracy"), Qt::AlignRight},
                  {tr("When"), Qt::AlignRight}},
                 parent),
      m_game(game), m_store(store) {
    connect(game, &BalloonModel::finished, this, &BestScoresModel::record);
}

void BestScoresModel::clear() {
    m_store.clearBalloonScores();
    refresh();
}

void BestScoresModel::refresh() {
    beginResetModel();
    m_best = tenBest(m_store.balloonScores());
    endResetModel();
    m_game->setHighScore(m_best.empty() ? 0 : m_best.front().score);
}

QString BestScoresModel::text(std::size_t row, int column) const {
    switch (column) {
    case Rank:
        return countText(row + 1);
    case Points:
        return countText(m_best[row].score);
    case Accuracy:
        return accuracyText(m_best[row]);
    default:
        return whenText(m_best[row].finished);
    }
}

void BestScoresModel::record() {
    const balloons::World& world = m_game->world();
    m_latest = {QDateTime::currentDateTimeUtc(), currentScore(world), world.presses};
    if (world.presses > 0) { // a game that nobody played is not a score
        m_store.add(*m_latest);
    }
    refresh();
}

} // namespace playbench
