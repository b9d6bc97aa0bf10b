#pragma once

#include "models/town/edit/ResidentTableModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The table of kids or of houses, to read and to edit.
class ResidentsPanel : public Card {
    Q_OBJECT

public:
    ResidentsPanel(TownRole role, TownModel* town, TownDocument* document);

private:
    std::vector<std::size_t> selectedRows() const;
    void removeSelected();
    void pasteAt(const QModelIndex& cell);
    void showProblem(const QString& problem);

    ResidentTableModel* m_model;
    QTableView* m_table;
    QLabel* m_note = makeLabel();
    int m_rowToShow = -1; // the row to select when the pending edit finishes, or -1
};

} // namespace playbench
