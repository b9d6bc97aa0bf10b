#include "views/nim/TowerArt.h"

#include "models/engine/text/Wording.h"
#include "views/nim/StickArt.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

void drawPile(QPainter& painter, const TowerLayout::Row& row, Sticks sticks,
              const TowerMarks& marks, const QColor& ink) {
    const PainterState saved(painter);
    drawShelf(painter, row.area);
    const QString count = countText(sticks - marks.taken);
    if (row.bundled == 0) {
        drawText(painter, {row.area.right() + theme::grid, row.area.top(), 40, row.area.height()},
                 count,
                 theme::font(theme::Type::Strong, std::clamp(row.area.height() / 2, 15.0, 24.0)),
                 ink, Qt::AlignLeft | Qt::AlignVCenter);
    } else {
        drawBundle(painter, row.bundle, count);
    }
    for (const TowerLayout::Stick& stick : row.sticks) {
        const bool lifted = stick.take <= marks.lifted;
        painter.setOpacity(stick.take <= marks.taken ? 0.25 : 1);
        drawStick(painter, stick.slot.translated(0, lifted ? -0.13 * row.area.height() : 0),
                  lifted ? marks.liftedColour : QColor());
    }
}

/// Counted from the right-hand end, from 1. Empty when they are all in the bundle.
QRectF placeOfSticks(const TowerLayout::Row& row, std::int64_t first, std::int64_t last) {
    QRectF place;
    for (const TowerLayout::Stick& stick : row.sticks) {
        place |= stick.take >= first && stick.take <= last ? stick.slot : QRectF();
    }
    return place;
}

void drawPileRecap(QPainter& painter, const TowerLayout::Row& row,
                   std::span<const TowerModel::Move> moves, const std::array<QColor, 2>& sides,
                   const theme::Colours& colours) {
    const Sticks sticks = moves.front().pile;
    for (const TowerModel::Move& move : moves) {
        const std::int64_t gone = sticks - move.pile;
        const QRectF place = placeOfSticks(row, gone + 1, gone + move.take);
        if (place.isEmpty()) {
            continue;
        }
        const QColor& colour = sides.at(indexOf(move.side));
        drawBox(painter, place.adjusted(1, 3, -1, 0), 4, theme::faded(colour, 0.4),
                move.isBlunder() ? colours.text : QColor(), 2);
        for (const TowerLayout::Stick& stick : row.sticks) {
            if (place.contains(stick.slot.center())) {
                drawStick(painter, stick.slot, colour);
            }
        }
    }
    drawShelf(painter, row.area);
    if (row.bundled > 0) {
        drawBundle(painter, row.bundle, countText(sticks));
    }
    if (std::ranges::any_of(moves, &TowerModel::Move::isBlunder)) {
        const qreal side = std::min(28.0, row.area.height());
        const QRectF sign = centredAt({row.area.right() + 20, row.area.center().y()}, {side, side});
        drawBox(painter, sign, side / 2, colours.caution);
        drawText(painter, sign, "!", theme::Type::Heading, colours.onAccent);
    }
}

void markWinningMove(QPainter& painter, const TowerLayout::Row& row, Sticks winning,
                     const theme::Colours& colours) {
    const QRectF sticks = placeOfSticks(row, 1, winning);
    drawBox(painter, sticks.adjusted(0, 1, 0, 2), theme::controlRadius, {}, colours.good, 3);

    const QString text = QObject::tr("Should have taken %1").arg(countText(winning));
    const QFont font = theme::font(theme::Type::Strong, 16);
    const QRectF label = centredAt({row.area.center().x(), sticks.top() - towerHeadroom / 2},
                                   {QFontMetricsF(font).horizontalAdvance(text) + 22, 26});
    drawBox(painter, label, label.height() / 2, colours.good);
    drawText(painter, label, text, font, colours.onAccent);
}

void drawGround(QPainter& painter, const TowerLayout& layout, const QString& note,
                const theme::Colours& colours) {
    const QRectF strip = centredAt(layout.ground().center() + QPointF(0, 1),
                                   {std::max(200.0, layout.ground().width() + 32), 20});
    drawBox(painter, strip, theme::controlRadius, colours.sunken);
    drawText(painter, strip, note, theme::Type::Body, colours.muted);
}

} // namespace

void drawTower(QPainter& painter, const TowerLayout& layout, TowerView tower,
               const TowerMarks& marks, const theme::Colours& colours) {
    const PainterState saved(painter);
    const std::size_t piles = tower.size();
    drawGround(painter, layout,
               piles > layout.rows()
                   ? QObject::tr("%1 below").arg(countText(piles - layout.rows(), "more pile"))
               : piles == 0 ? QObject::tr("No sticks left")
                            : QString(),
               colours);
    if (piles == 0) {
        return;
    }
    const TowerLayout::Row top = layout.row(0, piles, tower.peek());
    drawBox(painter, top.area.adjusted(0, 1, 0, 0), theme::controlRadius, colours.accentWash,
            marks.focused ? colours.accent : QColor(), 1.5);
    drawPile(painter, top, tower.pop(), marks, colours.text);
    if (marks.winning > 0) {
        markWinningMove(painter, top, marks.winning, colours);
    }
    for (std::size_t depth = 1; depth < std::min(piles, layout.rows()); ++depth) {
        const Sticks sticks = tower.pop();
        drawPile(painter, layout.row(depth, piles, sticks), sticks, {}, colours.muted);
    }
}

void drawRecap(QPainter& painter, const TowerLayout& layout,
               std::span<const TowerModel::Move> moves, const std::array<QColor, 2>& sides,
               const theme::Colours& colours) {
    const bool anyBlunder = std::ranges::any_of(moves, &TowerModel::Move::isBlunder);
    drawGround(painter, layout,
               anyBlunder ? QObject::tr("Who took what; ! is a blunder")
                          : QObject::tr("Who took what"),
               colours);
    for (std::size_t height = 1; height <= layout.rows() && !moves.empty(); ++height) {
        std::size_t first = moves.size() - 1;
        while (first > 0 && moves[first - 1].take < moves[first - 1].pile) {
            --first;
        }
        drawPileRecap(painter, layout.row(0, height, moves[first].pile), moves.subspan(first),
                      sides, colours);
        moves = moves.first(first);
    }
}

} // namespace playbench
