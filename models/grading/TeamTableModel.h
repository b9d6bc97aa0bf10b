#pragma once

#include "models/grading/GradebookModel.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A table with a row for each team, and then a row for each listed student who has no team.
class TeamTableModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Team, Students, Ids, Note, WinRate, Total };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int needsInstructorRole = Qt::UserRole + 1;

    struct Row {
        QString key; ///< stays the same when the class is read again
        QStringList cells;
        double rate = -2;  ///< the sort key of the win rate column
        double total = -2; ///< the sort key of the total column
        bool needsInstructor = false;
        std::optional<std::size_t> student = {}; ///< the class-list index, if not a team
    };

    explicit TeamTableModel(const GradebookModel* gradebook);

    const Row& row(int place) const { return m_rows.at(static_cast<std::size_t>(place)); }

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    std::size_t rows() const override { return m_rows.size(); }
    QString text(std::size_t row, int column) const override {
        return m_rows[row].cells.value(column);
    }
    void refresh();
    Row teamRow(std::size_t place) const;
    Row studentRow(std::size_t student) const;

    const GradebookModel* m_gradebook;
    std::vector<Row> m_rows;
};

} // namespace playbench
