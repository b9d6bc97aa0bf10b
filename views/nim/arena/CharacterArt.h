#pragma once

#include "models/nim/PlayerNames.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace playbench {

enum class Mood { Calm, Happy, Sad, Oops };

QColor colourOf(const Character& character, const theme::Colours& colours = theme::colours());

/// Draws a character's head and shoulders in a square. The same name always gives the same robot.
void drawCharacter(QPainter& painter, const QRectF& area, const Character& character,
                   Mood mood = Mood::Calm);

} // namespace playbench
