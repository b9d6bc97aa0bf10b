#pragma once

#include "rules/cards/Forneymon.h"

#include <QPainter>

#include <chrono>
#include <optional>
#include <unordered_map>

namespace playbench {

inline constexpr QSizeF cardShape(100, 130);
inline constexpr std::chrono::milliseconds flipTime{260};

/// Draws cards from cached pixmaps of one size. The species sets the creature. The name sets the
/// colour and the accessory, so that cards can be told apart without reading.
class CardArt {
public:
    /// Sets the size of the cached pixmaps, and must be called before drawing. Cards drawn at other
    /// sizes are less sharp.
    void prepare(QSizeF size, qreal pixelRatio);

    /// Draws a card's face, or its back if `face` is nullopt.
    void draw(QPainter& painter, const QRectF& area, const std::optional<Forneymon>& face);

    /// Draws a card in mid-flip. `turned` goes from 0 (face-down) to 1 (face-up).
    void drawTurning(QPainter& painter, const QRectF& area, const std::optional<Forneymon>& face,
                     qreal turned);

private:
    QSize m_pixels;
    std::unordered_map<std::optional<Forneymon>, QPixmap> m_pictures;
};

/// Draws a round badge with the named icon on a card's top right corner.
void drawCardBadge(QPainter& painter, const QRectF& card, const QString& icon,
                   const QColor& colour);

/// Draws an outline around a card, to show hover or keyboard focus.
void drawCardRing(QPainter& painter, const QRectF& card, const QColor& colour);

} // namespace playbench
