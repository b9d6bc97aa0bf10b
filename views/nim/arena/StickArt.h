#pragma once

#include <QPainter>

namespace playbench {

/// Draws a stick, standing on the shelf at the foot of `slot`. With no colour, its head is red.
void drawStick(QPainter& painter, const QRectF& slot, const QColor& head = {});

/// As drawStick, for one whose size changes from frame to frame, and so is not worth caching.
void drawMovingStick(QPainter& painter, const QRectF& slot, const QColor& head);

/// The shelf along the foot of a row of sticks.
void drawShelf(QPainter& painter, const QRectF& row);

/// A count that stands for too many sticks to draw.
void drawBundle(QPainter& painter, const QRectF& area, const QString& count);

} // namespace playbench
