#include "models/nim/TowerModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TowerModel::TowerModel() : TableModel({{tr("Sticks"), Qt::AlignRight}}) {}

Sticks TowerModel::pile(int row) const {
    return m_game.tower().view().below(static_cast<std::size_t>(row)).peek();
}

TowerModel::Move TowerModel::Move::in(const NimGame& game, Sticks take) {
    const Position& position = game.tower();
    return {game.mover(), take, position.view().peek(),
            position.isSolved() ? position.bestTake() : 0, position.isBlunder(take)};
}

void TowerModel::show(const Position& start, Side starter, std::span<const Sticks> moves) {
    beginResetModel();
    m_start = start;
    m_game = NimGame(start, starter);
    m_moves.clear();
    m_taken = {};
    for (const Sticks take : moves) {
        apply(take);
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
    if (take == pile(0)) {
        beginRemoveRows({}, 0, 0);
        apply(take);
        endRemoveRows();
    } else {
        apply(take);
        rowsChanged(0, m_start.rules().pilesAhead(rows() - 1));
    }
    emit moved();
    emit changed();
}

void TowerModel::apply(std::int64_t take) {
    if (!m_game.isOver() && m_game.tower().allows(take)) {
        m_moves.push_back(Move::in(m_game, static_cast<Sticks>(take)));
        m_taken.at(indexOf(m_game.mover())) += static_cast<std::uint64_t>(take);
    }
    m_game.play(take);
}

void TowerModel::forfeit(Ending reason) {
    m_game.forfeit(reason);
    emit changed();
}

QString TowerModel::text(std::size_t row, int /*column*/) const {
    return countText(pile(static_cast<int>(row)));
}

} // namespace playbench
