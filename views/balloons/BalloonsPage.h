#pragma once

#include "models/balloons/ScoreKeeper.h"
#include "views/widgets/Page.h"

namespace playbench {

class BalloonsPage : public Page {
    Q_OBJECT

public:
    explicit BalloonsPage(GameClock clock = steadyClock, GameStore& store = GameStore::ofUser(),
                          Seed seed = drawSeed());

    BalloonModel& model() { return m_game; }

private:
    void buildRunBar();

    BalloonModel& m_game;
    ScoreKeeper& m_keeper;
};

} // namespace playbench
