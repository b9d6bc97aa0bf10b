#pragma once

#include "rules/baskets/Basket.h"

#include <QPainter>

namespace playbench {

/// A basket with its fruit, up to 20 of them, and the count on its front. `area` is square.
void drawBasket(QPainter& painter, const QRectF& area, const Basket& basket);

/// Without the count.
void drawBareBasket(QPainter& painter, const QRectF& area, const Basket& basket);

/// For text and outlines.
QColor colourOf(Verdict verdict);

} // namespace playbench
