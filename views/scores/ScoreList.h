#pragma once

#include "views/widgets/Controls.h"

#include <optional>

namespace playbench {

/// A title over a table of the ten best, or over a note while there are none.
class ScoreList : public QWidget {
    Q_OBJECT

public:
    ScoreList(QAbstractItemModel* scores, const QString& name, const QString& whenEmpty);

    void setTitle(const QString& title) { m_title->setText(title); }

    /// Marks the game that was just played.
    void highlight(std::optional<int> row);

private:
    void fitRows();

    QLabel* m_title;
    QLabel* m_note;
    QTableView* m_table;
};

} // namespace playbench
