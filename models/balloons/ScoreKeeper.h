#pragma once

#include "models/balloons/BalloonModel.h"
#include "models/scores/BestScoresModel.h"

namespace playbench {

/// Stores the score of each finished game of Balloons, and keeps the game's high score up to date.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(BalloonModel* game, GameStore& store);

    /// Returns the table of the ten best scores.
    BestScoresModel* best() { return &m_best; }

private:
    void record();

    BalloonModel* m_game;
    BestScoresOf<BalloonScore> m_best;
};

} // namespace playbench
