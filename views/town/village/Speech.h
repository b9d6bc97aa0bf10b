#pragma once

#include "models/town/village/TownAnimation.h"

#include <QPainter>

namespace playbench {

/// Draws an encounter's speech bubbles and coin over the village. `heads` are the tops of the guest
/// and the host, and `progress` runs from 0 to 1 through the current beat.
void drawSpeech(QPainter& painter, const QRectF& view, const Town& town,
                const TownAnimation::Act& act, const std::array<QPointF, 2>& heads, qreal progress);

} // namespace playbench
