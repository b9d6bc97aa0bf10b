#include "models/nim/TowerModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TowerModel::TowerModel(QObject* parent) : TableModel({{tr("Sticks"), Qt::AlignRight}}, parent) {}

Sticks TowerModel::pile(int row) const {
    return m_game.tower().view().below(static_cast<std::size_t>(row)).peek();
}

void TowerModel::show(const TowerNim& start, Side starter, std::span<const Sticks> moves) {
    beginResetModel();
    m_start = start;
    m_game = Game(start, starter);
    for (const Sticks take : moves) {
        m_game.play(take);
    }
    endResetModel();
    emit changed();
}

void TowerModel::play(std::int64_t take) {
    if (m_game.isOver() || !m_game.tower().allows(take)) {
        m_game.play(take);
        emit changed();
        return;
    }
    const Side side = m_game.mover();
    const Sticks before = pile(0);
    if (take == before) {
        beginRemoveRows({}, 0, 0);
        m_game.play(take);
        endRemoveRows();
    } else {
        m_game.play(take);
        rowsChanged(0, 0);
    }
    emit taken(side, static_cast<Sticks>(take), before);
    emit changed();
}

void TowerModel::forfeit(Ending reason) {
    m_game.forfeit(reason);
    emit changed();
}

QString TowerModel::text(std::size_t row, int /*column*/) const {
    return countText(pile(static_cast<int>(row)));
}

} // namespace playbench
