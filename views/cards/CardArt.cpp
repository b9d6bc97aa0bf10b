#include "views/cards/CardArt.h"

#include "models/runs/Wording.h"
#include "rules/cards/Deck.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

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

const Outfit& outfitOf(const QString& name) {
    const auto place = std::ranges::find(deckNames, name.toStdString()) - deckNames.begin();
    return outfits.at(static_cast<std::size_t>(place) % outfits.size());
}

} // namespace

void drawCardBack(QPainter& painter, const QRectF& area) {
    art::draw(painter, "cards/back", area);
}

void drawCardFace(QPainter& painter, const QRectF& area, const QString& species,
                  const QString& name) {
    const PainterState saved(painter);
    painter.translate(area.topLeft());
    painter.scale(area.width() / cardShape.width(), area.width() / cardShape.width());
    const Outfit& outfit = outfitOf(name);
    const QColor colour(outfit.colour);
    drawBox(painter, {{}, cardShape}, 10, QColor(0xfffaf0), colour, 3);
    drawBox(painter, {10, 9, 80, 80}, 40, theme::faded(colour, 0.14));
    const QRectF creature(8, 6, 84, 84);
    art::draw(painter, "species/" + species.toLower(), creature);
    art::draw(painter, QString("accessories/") + outfit.accessory, creature, colour);
    drawText(painter, {4, 89, 92, 16}, species, theme::Type::Body, QColor(0x2b2140));
    drawPill(painter, {8, 106, 84, 18}, name, Qt::white, colour);
}

} // namespace playbench
