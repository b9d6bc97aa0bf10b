#pragma once

#include "models/balloons/BalloonModel.h"
#include "views/widgets/Page.h"

namespace playbench {

class BalloonsPage : public Page {
    Q_OBJECT

public:
    explicit BalloonsPage(BalloonModel::Clock clock = BalloonModel::steadyClock);
    ~BalloonsPage() override { dismantle(); }

    BalloonModel& model() { return m_game; }

private:
    BalloonModel m_game;
};

} // namespace playbench
