#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Game.h"

#include <array>
#include <vector>

namespace playbench {

/// A game's position, one row for each pile. Row 0 is the pile that a move takes from.
class TowerModel : public TableModel {
    Q_OBJECT

public:
    struct Move {
        Side side;
        Sticks take;
        Sticks pile; ///< before the move
        Sticks best; ///< 0 where that is not known
        bool isBlunder;

        /// It must be legal.
        static Move in(const NimGame& game, Sticks take);
    };

    explicit TowerModel(QObject* parent = nullptr);

    const NimGame& game() const { return m_game; }
    Sticks pile(int row) const;

    const std::vector<Move>& moves() const { return m_moves; }
    const Move* lastMove() const { return m_moves.empty() ? nullptr : &m_moves.back(); }
    std::uint64_t takenBy(Side side) const { return m_taken.at(indexOf(side)); }

    /// The tower as it was before the last move. There must have been one.
    Position towerBeforeMove() const {
        return m_game.tower().before(m_moves.back().pile, m_moves.back().take);
    }

    /// The tower as it was at the first move, which a view scales itself to.
    const Position& startingTower() const { return m_start; }

    /// Shows the position after `moves`, with no sign of how it got there.
    void show(const Position& start, Side starter, std::span<const Sticks> moves = {});

    /// As Game::play and Game::forfeit.
    void play(std::int64_t take);
    void forfeit(Ending reason);

signals:
    /// The last move has just been played, and not merely shown.
    void moved();

    /// After any change at all.
    void changed();

private:
    std::size_t rows() const override { return m_game.tower().size(); }
    QString text(std::size_t row, int column) const override;
    void apply(std::int64_t take);

    Position m_start;
    NimGame m_game;
    std::vector<Move> m_moves;
    std::array<std::uint64_t, 2> m_taken{};
};

} // namespace playbench
