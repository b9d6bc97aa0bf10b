#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// Shows a title over the table of the ten best scores, or over a note if there are none. The
/// latest game's row is selected.
class ScoreList : public QWidget {
    Q_OBJECT

public:
    ScoreList(BestScoresModel* scores, const QString& name, const QString& whenEmpty);

    void setTitle(const QString& title) { m_title->setText(title); }

private:
    void showScores();

    const BestScoresModel* m_scores;
    QLabel* m_title;
    QLabel* m_note;
    QTableView* m_table;
};

} // namespace playbench
