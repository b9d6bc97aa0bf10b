#pragma once

#include "rules/cards/Forneymon.h"

#include <QPainter>

#include <chrono>
#include <optional>
#include <unordered_map>

namespace playbench {

inline constexpr QSizeF cardShape(100, 130);
inline constexpr std::chrono::milliseconds flipTime{260};

/// Draws cards of one size, each from a picture that is made once. The species sets the creature.
/// The name sets the colour and the accessory, so that cards can be told apart without reading.
class CardArt {
public:
    /// Call this before drawing. Cards can be drawn at other sizes, but are sharpest at this one.
    void prepare(QSizeF size, qreal pixelRatio);

    /// Without a face, the back.
    void draw(QPainter& painter, const QRectF& area, const std::optional<Forneymon>& face);

    /// A card on its way from face-down, at 0, to face-up, at 1.
    void drawTurning(QPainter& painter, const QRectF& area, const std::optional<Forneymon>& face,
                     qreal turned);

private:
    QSize m_pixels;
    std::unordered_map<std::optional<Forneymon>, QPixmap> m_pictures;
};

/// A round mark on a card's top right corner, with one of the icons in it.
void drawCardBadge(QPainter& painter, const QRectF& card, const QString& icon,
                   const QColor& colour);

/// A line around a card that is under the pointer or has the focus.
void drawCardRing(QPainter& painter, const QRectF& card, const QColor& colour);

} // namespace playbench
