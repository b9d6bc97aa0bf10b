#include "views/balloons/SkyArt.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
void drawSky(QPainter& painter, const QRectF& world) {
    const PainterState saved(painter);
    const bool night = theme::mode() == theme::Mode::Dark;
    QLinearGradient sky(world.topLeft(), world.bottomLeft());
    sky.setStops(
        {{0, QColor(night ? 0x1c2152 : 0x6fbdf5)}, {1, QColor(night ? 0x54629e : 0xe3f5ff)}});
    painter.fillRect(world, sky);
    if (night) {
        drawStars(painter, {world.topLeft(), QSizeF(world.width(), 0.6 * world.height())});
    }
    art::draw(painter, night ? "sky/moon" : "sky/sun", {676, 12, 100, 100});

    painter.setOpacity(night ? 0.22 : 1);
    for (const QRectF& cloud : {QRectF(170, 24, 160, 70), QRectF(470, 64, 128, 56),
                                QRectF(-30, 290, 144, 63), QRectF(420, 320, 112, 49)}) {
        art::draw(painter, "sky/cloud", cloud);
    }
    painter.setOpacity(1);
    art::draw(painter, "sky/hills", {0, world.bottom() - 120, world.width(), 121});
    if (night) {
        QLinearGradient dusk(0, world.bottom() - 220, 0, world.bottom() - 110);
        dusk.setStops({{0, QColor(20, 22, 64, 0)}, {1, QColor(20, 22, 64, 130)}});
        painter.fillRect(world.adjusted(0, 0, 0, 1), dusk);
    }
}

} // namespace playbench
