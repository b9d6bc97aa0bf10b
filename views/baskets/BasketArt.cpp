#include "views/baskets/BasketArt.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <ranges>

#include <QHash>

namespace playbench {
namespace {

constexpr qreal basketSide = 120; // the units of the basket's pictures

/// Returns the colour for any word. "blue-green" is a mix; an unknown word gets a hue of its own.
QColor appleColour(const QString& word) {
    static const QHash<QString, QColor> orchard{
        {"red", 0xe23d3d}, {"green", 0x7cc242}, {"yellow", 0xf5e663}, {"golden", 0xe8a915}};
    QList<QColor> parts;
    for (const QString& part : word.split('-')) {
        if (const QColor colour = orchard.value(part, QColor::fromString(part)); colour.isValid()) {
            parts << colour;
        }
    }
    if (parts.isEmpty()) {
        return QColor::fromHsv(static_cast<int>(qHash(word, 0) % 360), 130, 230);
    }
    const QColor a = parts.front();
    const QColor b = parts.back();
    return {(a.red() + b.red()) / 2, (a.green() + b.green()) / 2, (a.blue() + b.blue()) / 2};
}

/// Returns where to draw each fruit, front row first. The more there are, the smaller they are.
QList<QRectF> fruitPlaces(int count) {
    int across = 5;
    if (count <= 6) {
        across = 3;
    } else if (count <= 12) {
        across = 4;
    }
    const qreal size = 96.0 / across;
    QList<QRectF> places;
    for (int row = 0, left = std::min(count, 20); left > 0; ++row) {
        const int inRow = std::min(left, count <= 6 ? across - row : across - row % 2);
        for (int i = 0; i < inRow; ++i) {
            places << centredAt({basketSide / 2 + (i - (inRow - 1) / 2.0) * size * 0.95,
                                 72 - size * (0.3 + 0.6 * row)},
                                {size, size});
        }
        left -= inRow;
    }
    return places;
}

} // namespace

void drawBasketWithoutCount(QPainter& painter, const QRectF& area, const Basket& basket) {
    const PainterState saved(painter);
    painter.translate(area.topLeft());
    painter.scale(area.width() / basketSide, area.width() / basketSide);
    const QRectF whole(0, 0, basketSide, basketSide);

    art::draw(painter, "fruit/basket-back", whole);
    const QList<QRectF> places = fruitPlaces(basket.count());
    const QColor tint = isAppleBasket(basket) ? appleColour(qString(basket.colour())) : QColor();
    for (const QRectF& place : std::views::reverse(places)) {
        art::draw(painter, isAppleBasket(basket) ? "fruit/apple" : "fruit/orange", place, tint);
        if (basket.colour() == "golden") {
            art::draw(painter, "fruit/sparkle", place);
        }
    }
    art::draw(painter, "fruit/basket-front", whole);
}

void drawBasket(QPainter& painter, const QRectF& area, const Basket& basket) {
    drawBasketWithoutCount(painter, area, basket);
    const PainterState saved(painter);
    painter.translate(area.topLeft());
    painter.scale(area.width() / basketSide, area.width() / basketSide);

    // The tag is larger on a small basket, so that it can still be read.
    const QString count = countText(basket.count());
    const qreal tagWidth =
        QFontMetricsF(theme::font(theme::Type::Strong)).horizontalAdvance(count) + 2 * theme::grid;
    const qreal tagScale = std::min(std::clamp(110 / area.width(), 1.1, 2.2), 84 / tagWidth);
    painter.translate(basketSide / 2, 98);
    painter.scale(tagScale, tagScale);
    drawPill(painter, centredAt({}, {tagWidth, 18}), count, QColor(0x2b2140), QColor(0xfff6e3));
}

QColor colourOf(Verdict verdict) {
    const theme::Colours& colours = theme::colours();
    return std::array{colours.danger, colours.caution, colours.good, colours.good}.at(
        static_cast<std::size_t>(verdict));
}

} // namespace playbench
