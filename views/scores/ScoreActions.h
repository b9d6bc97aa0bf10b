#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/page/NoticeBar.h"

namespace playbench {

/// Adds "Export scores" and "Clear scores" to a page's File menu. It also reloads the scores when
/// the user returns to the page, and shows the store's notices.
class ScoreActions : public QObject {
    Q_OBJECT

public:
    /// The page's accessible name is used as the name of the game.
    ScoreActions(QWidget* page, NoticeBar* notices, BestScoresModel* scores);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void exportScores();
    void askWhetherToClear();

    QWidget* m_page;
    NoticeBar* m_notices;
    BestScoresModel* m_scores;
};

} // namespace playbench
