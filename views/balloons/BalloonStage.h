#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/balloons/BalloonView.h"
#include "views/scores/Confetti.h"
#include "views/scores/ScoreList.h"
#include "views/widgets/Card.h"

namespace playbench {

/// Holds the BalloonView and its overlays between games: the ten best scores, and confetti for a
/// record.
class BalloonStage : public QWidget {
    Q_OBJECT

public:
    BalloonStage(BalloonModel* game, BestScoresModel* best);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showScoresInMenu();
    void arrange();

    const BalloonModel* m_game;
    const BestScoresModel* m_best;
    BalloonView* m_sky;
    ScoreList* m_list;
    Card* m_scores;
    Confetti* m_confetti = new Confetti;
};

} // namespace playbench
