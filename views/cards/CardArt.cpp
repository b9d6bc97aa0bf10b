#include "views/cards/CardArt.h"

#include "models/engine/text/Wording.h"
#include "rules/cards/Deck.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <cmath>
#include <numbers>

namespace playbench {
namespace {

struct Outfit {
    const char* accessory;
    QRgb colour;
};

constexpr std::array<Outfit, deckNames.size()> outfits{{{"top-hat", 0xcf3241},
                                                        {"bow-tie", 0x2669cf},
                                                        {"glasses", 0x1d7f45},
                                                        {"scarf", 0x8342c9},
                                                        {"crown", 0xb35f00},
                                                        {"flower", 0xc92f8c}}};

/// Returns a name's accessory and colour. A name from outside the deck gets them by its checksum.
const Outfit& outfitOf(const std::string& name) {
    const auto known =
        static_cast<std::size_t>(std::ranges::find(deckNames, name) - deckNames.begin());
    return outfits.at(known < outfits.size() ? known : qChecksum(name) % outfits.size());
}

void drawCardFace(QPainter& painter, const Forneymon& face) {
    const Outfit& outfit = outfitOf(face.getName());
    const QColor colour(outfit.colour);
    const QString species = qString(face.getType());
    drawBox(painter, {{}, cardShape}, 10, QColor(0xfffaf0), colour, 3);
    drawBox(painter, {10, 9, 80, 80}, 40, theme::faded(colour, 0.14));
    const QRectF creature(8, 6, 84, 84);
    if (std::ranges::count(deckSpecies, face.getType()) > 0) {
        art::draw(painter, "species/" + species.toLower(), creature);
        art::draw(painter, QString("accessories/") + outfit.accessory, creature, colour);
    } else {
        drawText(painter, creature, "?", theme::font(theme::Type::Title, 48), colour);
    }
    drawText(painter, {4, 89, 92, 16}, species, theme::Type::Body, QColor(0x2b2140));
    drawPill(painter, {8, 106, 84, 18}, qString(face.getName()), Qt::white, colour);
}

QPixmap cardPicture(QSize pixels, const std::optional<Forneymon>& face) {
    QPixmap picture(pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (face) {
        const qreal scale =
            std::min(pixels.width() / cardShape.width(), pixels.height() / cardShape.height());
        painter.scale(scale, scale);
        drawCardFace(painter, *face);
    } else {
        art::draw(painter, "cards/back", picture.rect());
    }
    return picture;
}

} // namespace

void CardArt::prepare(QSizeF size, qreal pixelRatio) {
    const QSize pixels = (size * pixelRatio).toSize().expandedTo({1, 1});
    if (std::exchange(m_pixels, pixels) != pixels) {
        m_pictures.clear();
    }
}

void CardArt::draw(QPainter& painter, const QRectF& area, const std::optional<Forneymon>& face) {
    QPixmap& picture = m_pictures[face];
    if (picture.isNull()) {
        picture = cardPicture(m_pixels, face);
    }
    // At rest it is copied to whole pixels, and in motion nobody can see that it is not smoothed.
    const QTransform toPixels = painter.deviceTransform();
    const QRectF onScreen = toPixels.mapRect(area);
    const PainterState saved(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawPixmap(
        toPixels.inverted().mapRect(QRectF(onScreen.topLeft().toPoint(), onScreen.size().toSize())),
        picture, picture.rect());
}

void CardArt::drawTurning(QPainter& painter, const QRectF& area,
                          const std::optional<Forneymon>& face, qreal turned) {
    const qreal angle = std::numbers::pi * turned;
    const QSizeF seen(area.width() * std::abs(std::cos(angle)),
                      area.height() * (1 + 0.05 * std::sin(angle)));
    draw(painter, centredAt(area.center(), seen), turned < 0.5 ? std::nullopt : face);
}

void drawCardBadge(QPainter& painter, const QRectF& card, const QString& icon,
                   const QColor& colour) {
    const qreal side = std::max(18.0, card.width() * 0.24);
    const QRectF badge(card.right() - side + 2, card.top() - 2, side, side);
    drawBox(painter, badge, side / 2, colour);
    art::draw(painter, "icons/" + icon, centredAt(badge.center(), badge.size() * 0.75),
              theme::colours().surface);
}

void drawCardRing(QPainter& painter, const QRectF& card, const QColor& colour) {
    drawBox(painter, card.adjusted(-4, -4, 4, 4), card.width() / 10 + 4, {}, colour, 3);
}

} // namespace playbench
