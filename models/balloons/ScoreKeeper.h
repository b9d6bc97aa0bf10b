#pragma once

#include "models/balloons/BalloonModel.h"
#include "models/scores/BestScoresModel.h"

namespace playbench {

/// Records each game of balloons as it ends, and tells the next what to beat.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(BalloonModel* game, GameStore& store);

    BestScoresModel* best() { return &m_best; }

private:
    void record();

    BalloonModel* m_game;
    BestScoresOf<BalloonScore> m_best;
};

} // namespace playbench
