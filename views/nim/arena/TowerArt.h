#pragma once

#include "models/nim/TowerModel.h"
#include "views/nim/arena/TowerLayout.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace playbench {

/// What is marked on a tower's top pile. Each counts sticks from its right-hand end.
struct TowerMarks {
    Sticks lifted = 0; ///< about to be taken
    QColor moverColour = {};
    Sticks taken = 0;   ///< by a blunder, so only their ghosts are drawn
    Sticks winning = 0; ///< what should have been taken
    bool focused = false;

    /// While what the last move left is on its way round, how far it has got.
    qreal turning = 1;

    friend bool operator==(const TowerMarks&, const TowerMarks&) = default;
};

/// Above the tower, for the label of the winning move.
inline constexpr qreal towerHeadroom = 34;

void drawTower(QPainter& painter, const TowerLayout& layout, const Position& position,
               const TowerMarks& marks, const theme::Colours& colours);

/// A finished game on its tower: each move's sticks in the colour of who took them, and a sign
/// beside each pile with a blunder. Of a tall tower it shows the foot, where the game was decided.
void drawRecap(QPainter& painter, const TowerLayout& layout, const TowerModel& game,
               const std::array<QColor, 2>& sides, const theme::Colours& colours);

} // namespace playbench
