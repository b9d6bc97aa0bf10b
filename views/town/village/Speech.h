#pragma once

#include "models/town/village/Staging.h"

#include <QPainter>

namespace playbench {

/// The bubbles and the coin of an encounter, drawn over the village at the size of the view.
/// `heads` are the tops of the guest and the host, and `progress` is that of the present beat.
void drawSpeech(QPainter& painter, const QRectF& view, const Town& town, const Staging::Act& act,
                const std::array<QPointF, 2>& heads, qreal progress);

} // namespace playbench
