#include "views/balloons/SkyArt.h"

#include "rules/random/Random.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

void drawSkyStars(QPainter& painter, const QRectF& world) {
    constexpr int stars = 70;
    Random random(stars);
    for (int star = 0; star < stars; ++star) {
        const qreal x = world.width() * random.below(1000) / 1000;
        const qreal y = world.height() * random.below(700) / 1000;
        const qreal side = 1.5 + 0.7 * (star % 3);
        drawBox(painter, centredAt({x, y}, {side, side}), side / 2,
                theme::faded(Qt::white, 0.9 - y / world.height()));
    }
}

} // namespace

void drawSky(QPainter& painter, const QRectF& world) {
    const PainterState saved(painter);
    const bool night = theme::mode() == theme::Mode::Dark;
    QLinearGradient sky(world.topLeft(), world.bottomLeft());
    sky.setStops(
        {{0, QColor(night ? 0x1c2152 : 0x6fbdf5)}, {1, QColor(night ? 0x54629e : 0xe3f5ff)}});
    painter.fillRect(world, sky);
    if (night) {
        drawSkyStars(painter, world);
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
