#pragma once

#include <QPainter>

namespace playbench {

inline constexpr QSizeF cardShape(100, 130);

void drawCardBack(QPainter& painter, const QRectF& area);

/// The species sets the creature. The name sets the colour and the accessory, so that cards can
/// be told apart without reading.
void drawCardFace(QPainter& painter, const QRectF& area, const QString& species,
                  const QString& name);

} // namespace playbench
