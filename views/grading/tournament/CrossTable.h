#pragma once

#include "models/nim/TournamentModel.h"

#include <QTableView>

namespace playbench {

/// The standings and who beat whom. Its cells grow or shrink to show as many players as fit.
class CrossTable : public QWidget {
    Q_OBJECT

public:
    explicit CrossTable(TournamentModel* tournament);

signals:
    /// A cell where two players meet; both are given by their rows.
    void meetingChosen(int row, int opponent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QTableView* m_table;
};

} // namespace playbench
