#pragma once

#include "models/grading/TeamTableModel.h"

#include <QItemSelectionModel>
#include <QSortFilterProxyModel>

namespace playbench {

/// The sorted table of teams and its selected row. The selection survives grading again.
class TeamSelection : public QObject {
    Q_OBJECT

public:
    explicit TeamSelection(const GradebookModel* gradebook);

    /// Returns the sorted model that all views of the teams share.
    QSortFilterProxyModel* sorted() { return &m_sorted; }
    QItemSelectionModel* selection() { return &m_selection; }

    /// Returns the selected team's index in GradebookModel::submissions(), or nullopt if no team is
    /// selected.
    std::optional<std::size_t> team() const;

    /// Returns the class-list index of the selected student who has no team, or nullopt for any
    /// other row.
    std::optional<std::size_t> student() const;

    /// Returns the selected team's marks, or null if no graded team is selected.
    const Marks* marks() const;

    /// Returns how many teams need a decision from the instructor.
    std::uint64_t countToDecide() const;

    /// Selects the next row that needs a decision, wrapping at the end, and returns whether there
    /// is one. If `mayStay` is true, the search starts at the selected row.
    bool chooseNextToDecide(bool mayStay);

signals:
    /// Emitted when the selection or the gradebook changes.
    void changed();

private:
    const TeamTableModel::Row* rowAt(int sortedRow) const;
    void choose(int sortedRow);
    /// If no row is selected, selects the one that was selected before, or else the first.
    void restore();

    const GradebookModel* m_gradebook;
    TeamTableModel m_table;
    QSortFilterProxyModel m_sorted;
    QItemSelectionModel m_selection{&m_sorted};
    QString m_chosenKey;
};

} // namespace playbench
