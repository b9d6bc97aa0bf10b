#include "views/scores/ScoreList.h"

#include <QHeaderView>

namespace playbench {

ScoreList::ScoreList(BestScoresModel* scores, const QString& name, const QString& whenEmpty)
    : m_scores(scores), m_title(makeCaption(name, theme::Type::Strong)),
      m_note(makeLabel(whenEmpty, theme::Type::Body, Tone::Muted)),
      m_table(makeTable(scores, name, scores->columnCount() - 1)) {
    m_table->verticalHeader()->setDefaultSectionSize(3 * theme::grid);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setLayout(makeColumn({m_title, m_note, m_table}, theme::grid / 2));
    connect(scores, &QAbstractItemModel::modelReset, this, &ScoreList::showScores);
    showScores();
}

void ScoreList::showScores() {
    if (const auto latest = m_scores->latestRow()) {
        m_table->selectRow(*latest);
    }
    const int rows = m_scores->rowCount();
    m_note->setVisible(rows == 0);
    m_table->setVisible(rows > 0);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            rows * m_table->verticalHeader()->defaultSectionSize());
}

} // namespace playbench
