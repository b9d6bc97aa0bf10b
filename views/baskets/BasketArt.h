#pragma once

#include "rules/baskets/Basket.h"

#include <QPainter>

namespace playbench {

/// Draws a basket with up to 20 of its fruit, and the count on its front. `area` must be square.
void drawBasket(QPainter& painter, const QRectF& area, const Basket& basket);

/// Draws a basket with up to 20 of its fruit. `area` must be square.
void drawBasketWithoutCount(QPainter& painter, const QRectF& area, const Basket& basket);

/// Returns the colour for a verdict's text and outlines.
QColor colourOf(Verdict verdict);

} // namespace playbench
