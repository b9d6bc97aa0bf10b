#include "models/nim/play/MoveHistoryModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

MoveHistoryModel::MoveHistoryModel()
    : TableModel({{tr("Move"), Qt::AlignRight}, {tr("Player")}, {tr("Took"), Qt::AlignRight}}) {}

void MoveHistoryModel::reset(Side starter, std::array<QString, 2> names) {
    beginResetModel();
    m_starter = starter;
    m_names = std::move(names);
    m_moves.clear();
    m_moveCount = 0;
    endResetModel();
}

void MoveHistoryModel::add(Sticks take) {
    m_moves.resize(m_moveCount);
    m_moves.push_back(take);
    goTo(m_moves.size());
}

void MoveHistoryModel::goTo(std::size_t count) {
    const int from = static_cast<int>(m_moveCount);
    const int to = static_cast<int>(std::min(count, m_moves.size()));
    if (to > from) {
        beginInsertRows({}, from, to - 1);
        m_moveCount = static_cast<std::size_t>(to);
        endInsertRows();
    } else if (to < from) {
        beginRemoveRows({}, to, from - 1);
        m_moveCount = static_cast<std::size_t>(to);
        endRemoveRows();
    }
}

QString MoveHistoryModel::text(std::size_t row, int column) const {
    return QStringList{countText(row + 1), nameOf(moverOf(row)), countText(m_moves[row])}.at(
        column);
}

} // namespace playbench
