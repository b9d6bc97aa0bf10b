#include "views/town/village/VillageItems.h"

#include "models/engine/text/Wording.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

#include <QWidget>

namespace playbench {
namespace {

const QColor nightInk(0x1b1433);
constexpr qreal tagHeight = 19;

/// Returns the factor by which labels must be enlarged to be readable, or 0 if they would not fit.
/// A presented page needs larger labels.
qreal textScaleOn(const QPainter& painter, const QWidget* view) {
    const bool presented = view != nullptr && view->window()->graphicsProxyWidget() != nullptr;
    const qreal needed = (presented ? 0.9 : 0.72) / painter.worldTransform().m22();
    return needed > 1.5 ? 0 : std::max(1.0, std::ceil(10 * needed) / 10);
}

void drawTag(QPainter& painter, QPointF centre, qreal width, qreal scale, const QString& text,
             const QColor& ink, const QColor& fill) {
    const PainterState saved(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    drawPill(painter, centredAt({}, {width / scale, tagHeight}), text, ink, fill);
}

/// Draws in an item's own coordinates, by way of a cached picture. `draw` is given the text's
/// scale.
void drawItem(QPainter& painter, const QWidget* view, const QGraphicsItem& item,
              const QStringList& key, art::Zoom zoom,
              const std::function<void(QPainter&, qreal)>& draw) {
    const qreal textScale = zoom == art::Zoom::Changing ? 1 : textScaleOn(painter, view);
    const auto drawInCache = [&](QPainter& cache, const QRectF& area) {
        const PainterState saved(cache);
        cache.translate(area.topLeft() - item.boundingRect().topLeft());
        draw(cache, textScale);
    };
    art::drawCached(painter, QString::number(textScale) + '\n' + key.join('\n'),
                    item.boundingRect(), drawInCache, zoom);
}

} // namespace

QRectF GroundItem::boundingRect() const {
    constexpr qreal beyond = 400; // a margin, visible in a close-up at the edge
    return m_layout.whole().adjusted(-beyond, -beyond, beyond, beyond);
}

void GroundItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/) {
    const auto lit = [this](QRgb night, QRgb morning) {
        return blend(night, morning, m_light->dawn);
    };
    const auto drawPicture = [&](const QString& name, const QRectF& area) {
        art::draw(*painter, name, area, {}, m_light->zoom);
    };
    const QRectF all = boundingRect();
    const QRectF whole = m_layout.whole();
    const qreal horizon = m_layout.horizon();
    const auto band = [&](qreal top, qreal bottom) {
        return QRectF(all.left(), top, all.width(), bottom - top);
    };
    painter->setRenderHint(QPainter::Antialiasing, false); // plain fills are then much quicker
    painter->fillRect(band(all.top(), 1), lit(0x1a1440, 0x6fa8e8));
    fillGradient(*painter, band(0, horizon), lit(0x1a1440, 0x6fa8e8), lit(0x5b3a8b, 0xffcf8f));
    if (m_light->dawn < 0.5) {
        drawStars(*painter, {0, 0, whole.width(), 0.8 * horizon});
    }
    const qreal gap = m_layout.streets().empty()
                          ? whole.width() / 2
                          : std::min(2 * m_layout.house(0).x() - 70, 0.9 * whole.width());
    drawPicture("street/moon", {gap - 24, 6 + m_light->dawn * horizon, 48, 48});
    if (m_light->dawn > 0) {
        drawPicture("sky/sun", {gap - 34, 2 + (1 - m_light->dawn) * horizon, 68, 68});
    }

    painter->fillRect(band(horizon, all.bottom()), lit(0x232a48, 0x5d9a62));
    const QColor paving = lit(0x463a6b, 0xb9a58c);
    for (const qreal street : m_layout.streets()) {
        painter->fillRect(band(street - 6, street + 34), paving);
    }
    const QRectF square = m_layout.square().adjusted(-10, -8, 10, 4);
    if (!m_layout.streets().empty()) {
        painter->fillRect(QRectF(QPointF(whole.center().x() - 36, m_layout.streets().front()),
                                 QPointF(whole.center().x() + 36, square.top())),
                          paving);
    }
    painter->fillRect(square.adjusted(-4, -4, 4, 4), lit(0x5c4e88, 0xd8c7ad));
    painter->fillRect(square, paving);
    constexpr qreal slab = 46;
    for (int row = 0; (row + 1) * slab <= square.height() + 1; ++row) {
        for (int column = row % 2; (column + 1) * slab <= square.width(); column += 2) {
            painter->fillRect(
                QRectF(square.topLeft() + QPointF(column, row) * slab, QSizeF(slab, slab)),
                lit(0x4b3f72, 0xc0ad95));
        }
    }
    for (const qreal x : {30.0, whole.width() - 30}) {
        drawPicture("street/tree", {x - 32, horizon - 78, 64, 90});
    }
    for (const qreal x : {square.left(), square.right()}) {
        drawPicture("street/lantern", {x - 13, square.top() - 20, 26, 26});
    }
}

FigureItem::FigureItem(const VillageLight* light, const Town& town, Resident who,
                       QGraphicsItem* ground)
    : QGraphicsItem(ground), m_light(light), m_who(who), m_name(qString(town.nameOf(who))) {
    if (who.isKid()) {
        m_preference = town.kidPreferences().at(who.index);
        m_preferenceName = qString(town.preferenceOf(who.index).name);
    }
}

QRectF FigureItem::body() const {
    const QSizeF size = m_who.isKid() ? VillageLayout::kidSize : VillageLayout::houseSize;
    return {QPointF(-size.width() / 2, -size.height()), size};
}

QRectF FigureItem::boundingRect() const {
    return m_who.isKid() ? body().adjusted(-38, -2, 22, 32) : body().adjusted(-28, -30, 28, 0);
}

void FigureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* widget) {
    const QStringList key{m_who.isKid() ? "kid" : "house",
                          QString::number(m_who.index),
                          m_name,
                          QString::number(m_preference),
                          m_preferenceName,
                          verdictSign(m_standing)};
    drawItem(*painter, widget, *this, key, m_light->zoom, [&](QPainter& cache, qreal textScale) {
        if (m_who.isKid()) {
            return drawKidFigure(cache, textScale);
        }
        art::draw(cache, housePictureName(m_who.index), body());
        if (textScale > 0) {
            drawTag(cache, {0, body().top() - 14}, boundingRect().width(), textScale, m_name,
                    Qt::white, theme::faded(nightInk, 0.7));
        }
    });
}

void FigureItem::drawKidFigure(QPainter& painter, qreal textScale) const {
    drawKid(painter, body(), m_who.index, m_standing);
    const qreal badge = textScale == 1 ? 24 : 32;
    drawBadge(painter, centredAt({12, -24}, {badge, badge}), m_preference, m_preferenceName);
    if (isBetter(m_standing) || isWorse(m_standing)) {
        const qreal up = isBetter(m_standing) ? 1 : -1;
        const QPointF sign(37, -68);
        painter.setPen(QPen(nightInk, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isBetter(m_standing) ? QColor(0x62d39b) : QColor(0xff6b78));
        painter.drawPolygon(QPolygonF({sign + QPointF(0, -10 * up), sign + QPointF(11, 9 * up),
                                       sign + QPointF(-11, 9 * up)}));
    }
    if (textScale > 0) {
        drawTag(painter, {-8, 2 + textScale * tagHeight / 2}, boundingRect().width(), textScale,
                m_name, Qt::white, theme::faded(nightInk, 0.7));
    }
}

void BasketItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* widget) {
    const QStringList key{qString(m_basket.toString())};
    drawItem(*painter, widget, *this, key, m_light->zoom, [&](QPainter& cache, qreal textScale) {
        drawBasketWithoutCount(cache, {-25, -50, 50, 50}, m_basket);
        if (textScale > 0) {
            drawTag(cache, {0, 1 - textScale * tagHeight / 2}, boundingRect().width(), textScale,
                    countText(m_basket.count()), QColor(0x2b2140), QColor(0xfff6e3));
        }
    });
}

} // namespace playbench
