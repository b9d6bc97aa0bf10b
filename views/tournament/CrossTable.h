#pragma once

#include "models/tournament/CrossTableModel.h"

#include <QTableView>

namespace playbench {

/// The standings and who beat whom. Its cells grow or shrink to show as many players as fit.
class CrossTable : public QWidget {
    Q_OBJECT

public:
    explicit CrossTable(CrossTableModel* tournament);

signals:
    void pairingChosen(playbench::Pairing entries);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QTableView* m_table;
};

} // namespace playbench
