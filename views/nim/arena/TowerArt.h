#pragma once

#include "models/nim/TowerModel.h"
#include "views/nim/arena/TowerLayout.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace playbench {

/// The highlights on a tower's top pile. Sticks are counted from the pile's right-hand end.
struct TowerMarks {
    Sticks lifted = 0; ///< Selected sticks, which are drawn raised.
    QColor moverColour = {};
    Sticks taken = 0;   ///< Sticks that a blunder took, which are drawn faded.
    Sticks winning = 0; ///< Sticks that the winning move takes, which are outlined.
    bool focused = false;

    /// The progress, from 0 to 1, of the animation that moves the rest of a pile to the back.
    qreal turning = 1;

    friend bool operator==(const TowerMarks&, const TowerMarks&) = default;
};

/// The space above the tower for the label of the winning move.
inline constexpr qreal towerHeadroom = 34;

void drawTower(QPainter& painter, const TowerLayout& layout, const Position& position,
               const TowerMarks& marks, const theme::Colours& colours);

/// Draws a summary of a finished game: each move's sticks in the colour of the side that took them,
/// and a sign beside each pile with a blunder. If the tower is too tall, it draws the piles from
/// the last blunder on, or else the last piles.
void drawRecap(QPainter& painter, const TowerLayout& layout, const TowerModel& game,
               const std::array<QColor, 2>& sides, const theme::Colours& colours);

} // namespace playbench
