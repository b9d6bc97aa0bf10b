#pragma once

#include "models/balloons/BestScoresModel.h"
#include "views/widgets/Page.h"

namespace playbench {

class BalloonsPage : public Page {
    Q_OBJECT

public:
    explicit BalloonsPage(GameClock clock = steadyClock, GameStore& store = GameStore::ofUser(),
                          Seed seed = drawSeed());
    ~BalloonsPage() override;

    BalloonModel& model() { return m_game; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void buildRunBar();

    BalloonModel m_game;
    BestScoresModel m_best;
};

} // namespace playbench
