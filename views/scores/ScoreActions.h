#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/page/NoticeBar.h"

namespace playbench {

/// Exporting and clearing one game's scores, as entries of a page's File menu. It also reads them
/// again when the user comes back to the page, and passes on the store's notices.
class ScoreActions : public QObject {
    Q_OBJECT

public:
    /// The page's accessible name must be the game's.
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
