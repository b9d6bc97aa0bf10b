#pragma once

#include "models/tournament/CrossTableModel.h"

#include <QTableView>

namespace playbench {

/// A table of the standings and of who beat whom. Its cells resize to show as many players as fit.
class CrossTable : public QWidget {
    Q_OBJECT

public:
    explicit CrossTable(CrossTableModel* tournament);

signals:
    /// Emitted when the user clicks or activates the cell of two players who have met.
    void pairingChosen(playbench::Pairing entries);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QTableView* m_table;
};

} // namespace playbench
