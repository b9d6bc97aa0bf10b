#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A title over a table of the ten best, or over a note while there are none.
/// The game that was just played is marked.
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
