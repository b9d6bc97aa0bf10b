#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Position.h"

#include <array>
#include <span>

namespace playbench {

/// A table of one game's moves. Undone moves have no row, but are kept for redo.
class MoveHistoryModel : public TableModel {
    Q_OBJECT

public:
    MoveHistoryModel();

    void reset(Side starter, std::array<QString, 2> names);

    /// Adds a move, and forgets any that were undone.
    void add(Sticks take);

    /// Undoes or redoes moves until the game has `count` moves.
    void goTo(std::size_t count);

    std::span<const Sticks> moves() const { return std::span(m_moves).first(m_moveCount); }

    /// Returns the number of moves, including those that were undone.
    std::size_t totalMoves() const { return m_moves.size(); }
    Side moverOf(std::size_t move) const {
        return move % 2 == 0 ? m_starter : otherSide(m_starter);
    }
    const QString& nameOf(Side side) const { return m_names.at(indexOf(side)); }

private:
    std::size_t rows() const override { return m_moveCount; }
    QString text(std::size_t row, int column) const override;

    Side m_starter = Side::Left;
    std::array<QString, 2> m_names;
    std::vector<Sticks> m_moves;
    std::size_t m_moveCount = 0;
};

} // namespace playbench
