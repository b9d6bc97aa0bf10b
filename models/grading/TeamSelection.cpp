#include "models/grading/TeamSelection.h"

namespace playbench {

TeamSelection::TeamSelection(const GradebookModel* gradebook)
    : m_gradebook(gradebook), m_table(gradebook) {
    m_sorted.setSourceModel(&m_table);
    m_sorted.setSortRole(TeamTableModel::sortRole);
    connect(gradebook, &GradebookModel::changed, this, &TeamSelection::restore);
    connect(&m_selection, &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (const TeamTableModel::Row* row = rowAt(index.row())) {
                    m_chosenKey = row->key;
                }
                emit changed();
            });
}

std::optional<std::size_t> TeamSelection::team() const {
    const int row = m_sorted.mapToSource(m_selection.currentIndex()).row();
    return row >= 0 && row < std::ssize(m_gradebook->submissions())
               ? std::optional<std::size_t>(row)
               : std::nullopt;
}

std::optional<std::size_t> TeamSelection::student() const {
    const TeamTableModel::Row* row = rowAt(m_selection.currentIndex().row());
    return row != nullptr && m_gradebook->match() ? row->student : std::nullopt;
}

const Marks* TeamSelection::marks() const {
    const auto row = team();
    return row && *row < m_gradebook->marks().size() ? &m_gradebook->marks()[*row] : nullptr;
}

std::uint64_t TeamSelection::countToDecide() const {
    return std::ranges::count_if(m_gradebook->marks(), &Marks::needsInstructor);
}

bool TeamSelection::chooseNextToDecide(bool mayStay) {
    const int count = m_sorted.rowCount();
    const int first = std::max(0, m_selection.currentIndex().row() + (mayStay ? 0 : 1));
    for (int row = first; row < first + count; ++row) {
        if (rowAt(row % count)->needsInstructor) {
            choose(row % count);
            return true;
        }
    }
    return false;
}

const TeamTableModel::Row* TeamSelection::rowAt(int sortedRow) const {
    const int row = m_sorted.mapToSource(m_sorted.index(sortedRow, 0)).row();
    return row < 0 ? nullptr : &m_table.row(row);
}

void TeamSelection::choose(int sortedRow) {
    m_selection.setCurrentIndex(m_sorted.index(sortedRow, 0),
                                QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TeamSelection::restore() {
    if (!m_selection.currentIndex().isValid() && m_sorted.rowCount() > 0) {
        int row = m_sorted.rowCount() - 1;
        while (row > 0 && rowAt(row)->key != m_chosenKey) {
            --row;
        }
        choose(row);
    }
    emit changed();
}

} // namespace playbench
