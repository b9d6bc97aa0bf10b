#include "views/widgets/ColumnFitter.h"

#include <QEvent>
#include <QHeaderView>

#include <algorithm>
#include <vector>

namespace playbench {

ColumnFitter::ColumnFitter(QTableView* table, std::optional<int> spareColumn)
    : QObject(table), m_table(table), m_spareColumn(spareColumn) {
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->viewport()->installEventFilter(this);
    connect(table->model(), &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex&, int first) {
                if (first == 0) {
                    fit();
                }
            });
}

void ColumnFitter::fit() {
    if (!m_table->isVisible()) {
        return;
    }
    const QAbstractItemView* view = m_table; // sizeHintForColumn() is public only here.
    std::vector<std::pair<int, int>> needs;  // Each pair is a width and its column.
    int room = m_table->viewport()->width();
    int spare = room;
    for (int column = 0; column < m_table->model()->columnCount(); ++column) {
        m_table->setColumnHidden(
            column, m_table->model()->headerData(column, Qt::Horizontal).toString().isEmpty());
        if (m_table->isColumnHidden(column)) {
            continue; // A column with no heading is not in use.
        }
        needs.emplace_back(std::max(view->sizeHintForColumn(column),
                                    m_table->horizontalHeader()->sectionSizeHint(column)),
                           column);
        spare -= needs.back().first;
    }
    if (spare < 0 && m_spareColumn) {
        m_table->hideColumn(*m_spareColumn);
        const auto dropped = std::ranges::find(needs, *m_spareColumn, &std::pair<int, int>::second);
        spare += dropped->first;
        needs.erase(dropped);
    }

    std::ranges::sort(needs);
    int left = static_cast<int>(needs.size());
    const int extra = std::max(0, spare) / left;
    for (const auto& [need, column] : needs) {
        const int width = left == 1 ? room : std::min(need + extra, room / left);
        m_table->setColumnWidth(column, width);
        room -= width;
        --left;
    }
}

bool ColumnFitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        fit();
    }
    return false;
}

} // namespace playbench
