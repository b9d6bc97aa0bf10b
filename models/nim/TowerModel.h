#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Game.h"

#include <array>
#include <vector>

namespace playbench {

/// The position of a Nim game, with one row for each pile. A move takes from row 0.
class TowerModel : public TableModel {
    Q_OBJECT

public:
    struct Move {
        Side side;
        Sticks take;
        Sticks pile; ///< The size of the top pile before the move.
        Sticks best; ///< How many sticks the best move takes, or 0 if that is unknown.
        /// Whether the move gave away a sure win.
        bool isBlunder;

        /// Describes the move that takes `take` sticks in `game`. The move must be legal.
        static Move in(const NimGame& game, Sticks take);
    };

    TowerModel();

    const NimGame& game() const { return m_game; }
    Sticks pile(int row) const;

    const std::vector<Move>& moves() const { return m_moves; }
    const Move* lastMove() const { return m_moves.empty() ? nullptr : &m_moves.back(); }

    /// Returns how many sticks this side has taken so far.
    std::uint64_t takenBy(Side side) const { return m_taken.at(indexOf(side)); }

    /// Returns the tower as it was before the last move. There must have been a move.
    Position towerBeforeMove() const {
        return m_game.tower().before(m_moves.back().pile, m_moves.back().take);
    }

    /// Returns the tower as it was before the first move. Views scale themselves to it.
    const Position& startingTower() const { return m_start; }

    /// Resets the model to the position after `moves`, without emitting moved().
    void show(const Position& start, Side starter, std::span<const Sticks> moves = {});

    /// Plays a move as Game::play does, so an illegal move forfeits the game.
    void play(std::int64_t take);

    /// Makes the side to move lose, as Game::forfeit does.
    void forfeit(Ending reason);

signals:
    /// Emitted when play() makes a legal move, so that a view can animate it.
    void moved();

    /// Emitted after any change to the game.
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
