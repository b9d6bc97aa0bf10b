#pragma once

#include "models/grading/TeamTableModel.h"

#include <QItemSelectionModel>
#include <QSortFilterProxyModel>

namespace playbench {

/// The table of teams in the instructor's order, and the row that they are looking at. That stays
/// the same when the class is graded again.
class TeamSelection : public QObject {
    Q_OBJECT

public:
    explicit TeamSelection(const GradebookModel* gradebook);

    /// For every view of the teams to share.
    QSortFilterProxyModel* sorted() { return &m_sorted; }
    QItemSelectionModel* selection() { return &m_selection; }

    /// The chosen row is a team, as a place in GradebookModel::submissions; or a student in the
    /// class list.
    std::optional<std::size_t> team() const;
    std::optional<std::size_t> student() const;

    /// Null until that team has been graded.
    const Marks* marks() const;

    std::uint64_t countToDecide() const;

    /// Goes to the next row that needs the instructor, round from the end. `mayStay` starts with
    /// the chosen row itself. Returns whether there is one.
    bool chooseNextToDecide(bool mayStay);

signals:
    /// Another row is chosen, or what is known of it has changed.
    void changed();

private:
    const TeamTableModel::Row* rowAt(int sortedRow) const;
    void choose(int sortedRow);
    void restore();

    const GradebookModel* m_gradebook;
    TeamTableModel m_table;
    QSortFilterProxyModel m_sorted;
    QItemSelectionModel m_selection{&m_sorted};
    QString m_chosenKey;
};

} // namespace playbench
