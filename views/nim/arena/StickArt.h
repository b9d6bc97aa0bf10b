#pragma once

#include <QPainter>

namespace playbench {

/// Draws a stick, standing on the shelf at the foot of `slot`. With no colour, its head is red.
void drawStick(QPainter& painter, const QRectF& slot, const QColor& head = {});

/// Draws a stick without caching it, for a stick whose size changes on every frame.
void drawMovingStick(QPainter& painter, const QRectF& slot, const QColor& head);

/// Draws the shelf along the bottom of a row of sticks.
void drawShelf(QPainter& painter, const QRectF& row);

/// Draws a label with a count, in place of sticks that are too many to draw.
void drawBundle(QPainter& painter, const QRectF& area, const QString& count);

} // namespace playbench
