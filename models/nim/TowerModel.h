#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Game.h"

namespace playbench {

/// A game's position, one row for each pile. Row 0 is the top.
class TowerModel : public TableModel {
    Q_OBJECT

public:
    explicit TowerModel(QObject* parent = nullptr);

    const Game& game() const { return m_game; }
    Sticks pile(int row) const;

    /// The tower as it was at the first move, which a view scales itself to.
    const TowerNim& startingTower() const { return m_start; }

    /// Shows the position after `moves`, with no sign of how it got there.
    void show(const TowerNim& start, Side starter, std::span<const Sticks> moves = {});

    /// As Game::play and Game::forfeit.
    void play(std::int64_t take);
    void forfeit(Ending reason);

signals:
    /// `count` sticks went from the top pile, which had `before`.
    void taken(playbench::Side side, playbench::Sticks count, playbench::Sticks before);

    /// After any change at all.
    void changed();

private:
    std::size_t rows() const override { return m_game.tower().getPiles().size(); }
    QString text(std::size_t row, int column) const override;

    TowerNim m_start;
    Game m_game;
};

} // namespace playbench
