#pragma once

#include <QPainter>

namespace playbench {

/// Fills the balloon world with a day sky in the light theme, and a night sky in the dark.
void drawSky(QPainter& painter, const QRectF& world);

} // namespace playbench
