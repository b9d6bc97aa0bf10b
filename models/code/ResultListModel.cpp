#include "models/code/ResultListModel.h"

namespace playbench {

ResultListModel::Row ResultListModel::Row::of(const CheckedCall& call) {
    if (!call.actual) {
        return {call.call, call.expected, Mark::None};
    }
    return {call.call, *call.actual, call.isWrong ? Mark::Wrong : Mark::Right};
}

int ResultListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ResultListModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return row.text;
    case ValueRole:
        return row.value;
    case MarkRole:
        return static_cast<int>(row.mark);
    case Qt::AccessibleTextRole: {
        const QStringList marks{{}, tr("right"), tr("wrong"), tr("to look at"), tr("not yet")};
        QStringList spoken{row.text, row.value, marks.at(static_cast<qsizetype>(row.mark))};
        spoken.removeAll(QString());
        return spoken.join(", ");
    }
    default:
        return {};
    }
}

void ResultListModel::setRows(QList<Row> rows, int current) {
    if (rows.size() == m_rows.size() && !rows.isEmpty()) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    setCurrent(current);
}

void ResultListModel::setCurrent(int row) {
    m_current = std::min(std::max(row, 0), rowCount() - 1);
    emit currentChanged();
}

void ResultListModel::choose(int row) {
    if (row >= 0 && row < rowCount() && row != m_current) {
        setCurrent(row);
        emit chosen(row);
    }
}

} // namespace playbench
