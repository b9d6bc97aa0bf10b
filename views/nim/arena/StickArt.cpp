#include "views/nim/arena/StickArt.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

const QColor stickWood(0xf0c987);
const QColor stickHead(0xe2503f);
const QColor shelfWood(0x9b6b43);
const QColor stickOutline(0x5a3a22);

qreal shelfThickness(const QRectF& row) {
    return std::clamp(row.height() / 10, 3.0, 8.0);
}

} // namespace

void drawStick(QPainter& painter, const QRectF& slot, const QColor& head) {
    art::drawCached(painter, "stick" + head.name(), slot, [&](QPainter& cache, const QRectF& area) {
        drawMovingStick(cache, area, head);
    });
}

void drawMovingStick(QPainter& painter, const QRectF& slot, const QColor& head) {
    const qreal width = std::min(slot.width() * 0.34, 1.8 + slot.height() * 0.095);
    const qreal top = slot.top() + slot.height() * 0.2;
    const QRectF body(slot.center().x() - width / 2, top, width,
                      slot.bottom() - shelfThickness(slot) - top);
    const QColor outline = width > 6 ? stickOutline : theme::faded(stickOutline, 0.5);
    drawBox(painter, body, width / 4, stickWood, outline);
    const QRectF tip =
        centredAt({body.center().x(), top + width * 0.6}, {width * 1.55, width * 1.9});
    drawBox(painter, tip, tip.width() / 2, head.isValid() ? head : stickHead, outline);
    drawBox(painter,
            centredAt(tip.center() - QPointF(width, width) * 0.3, QSizeF(width, width * 1.4) * 0.3),
            width, theme::faded(Qt::white, 0.6));
}

void drawShelf(QPainter& painter, const QRectF& row) {
    const qreal thickness = shelfThickness(row);
    art::drawCached(painter, "shelf",
                    {row.left(), row.bottom() - thickness, row.width(), thickness},
                    [](QPainter& cache, const QRectF& area) {
                        drawBox(cache, area, area.height() / 2, shelfWood);
                    });
}

void drawBundle(QPainter& painter, const QRectF& area, const QString& count) {
    drawPill(painter, centredAt(area.center(), {area.width(), 18}), count, stickOutline, stickWood);
}

} // namespace playbench
