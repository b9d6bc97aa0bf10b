#include "views/nim/arena/TowerArt.h"

#include "models/engine/text/Wording.h"
#include "views/nim/arena/StickArt.h"
#include "views/theme/Painting.h"

#include <deque>
#include <numeric>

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
                  lifted ? marks.moverColour : QColor());
    }
}

/// Returns the rectangle around sticks `first` to `last`, counted from 1 at the right-hand end. It
/// is empty if they are all in the bundle.
QRectF placeOfSticks(const TowerLayout::Row& row, std::int64_t first, std::int64_t last) {
    QRectF place;
    for (const TowerLayout::Stick& stick : row.sticks) {
        if (stick.take >= first && stick.take <= last) {
            place |= stick.slot;
        }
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
                move.isBlunder ? colours.text : QColor(), 2);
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
                                   {std::min(layout.ground().width() + 2 * layout.sideRoom(),
                                             std::max(250.0, layout.ground().width() + 32)),
                                    20});
    drawBox(painter, strip, theme::controlRadius, colours.sunken);
    drawText(painter, strip, note, theme::Type::Body, colours.muted);
}

/// Draws an outline and a pointer on the top pile, in the colour of the side to move.
void markFirstPile(QPainter& painter, const QRectF& row, const TowerMarks& marks,
                   const theme::Colours& colours) {
    const QColor colour = marks.moverColour.isValid() ? marks.moverColour : colours.accent;
    drawBox(painter, row.adjusted(0, 1, 0, 0), theme::controlRadius, colours.accentWash,
            marks.focused ? colours.text : colour, 2);
    const qreal side = std::min(13.0, row.height() / 3);
    const QPointF tip(row.left() - 6, row.center().y());
    const PainterState saved(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip, tip - QPointF(1.5 * side, side), tip - QPointF(1.5 * side, -side)}));
}

/// Draws an arrow from the top pile to the row where its remaining sticks will go.
void drawLoop(QPainter& painter, const TowerLayout& layout, const QRectF& from, const QRectF& to,
              const theme::Colours& colours) {
    const qreal inner = from.right() + 36;
    const qreal outer = from.right() + std::min(layout.sideRoom() + 4, 90.0);
    QPainterPath loop({inner, from.center().y()});
    loop.cubicTo({outer, from.center().y()}, {outer, to.center().y()}, {inner, to.center().y()});
    drawArrow(painter, loop, colours.muted, 2.5);
}

/// Draws a pile on its way to the back. It swings out sideways, and shrinks to pass the others.
void drawTurningPile(QPainter& painter, const TowerLayout& layout, const TowerLayout::Row& first,
                     Sticks sticks, qreal drop, qreal share, const theme::Colours& colours) {
    const qreal swing = std::sqrt(std::sin(M_PI * share));
    const qreal scale = 1 - 0.4 * swing;
    const qreal reach = first.area.width() + layout.sideRoom() - 0.6 * (first.area.width() + 36);
    const PainterState saved(painter);
    painter.translate(first.area.topLeft() + QPointF(swing * reach, share * drop));
    painter.scale(scale, scale);
    painter.translate(-first.area.topLeft());
    drawBox(painter, first.area.adjusted(0, 0, 36, 0), theme::controlRadius,
            theme::faded(colours.accentWash, swing), theme::faded(colours.accent, swing), 2);
    drawPile(painter, first, sticks, {}, colours.text);
}

} // namespace

void drawTower(QPainter& painter, const TowerLayout& layout, const Position& position,
               const TowerMarks& marks, const theme::Colours& colours) {
    const PainterState saved(painter);
    const TowerView tower = position.view();
    const std::size_t piles = tower.size();
    const std::size_t shown = std::min(piles, layout.rows());
    QString note;
    if (piles > shown) {
        note = QObject::tr("Then %1").arg(qString(abridged(tower.below(shown), 8)));
    } else if (piles == 0) {
        note = QObject::tr("No sticks left");
    }
    drawGround(painter, layout, note, colours);
    if (piles == 0) {
        return;
    }
    const TowerLayout::Row first = layout.row(0, piles, tower.peek());
    markFirstPile(painter, first.area, marks, colours);
    const std::size_t ahead = position.rules().pilesAhead(piles - 1);
    const qreal drop = static_cast<qreal>(std::min(ahead, shown - 1)) * first.area.height();
    if (ahead > 0 && marks.turning == 1) {
        drawLoop(painter, layout, first.area, first.area.translated(0, drop), colours);
    }
    for (std::size_t depth = 0; depth < shown; ++depth) {
        const Sticks sticks = tower.below(depth).peek();
        const bool isRising = depth < ahead && marks.turning < 1;
        if (marks.turning == 1 || ahead == 0 ||
            (depth != ahead && (!isRising || depth + 1 < shown))) {
            const PainterState shifted(painter);
            painter.translate(0, isRising ? (1 - marks.turning) * first.area.height() : 0);
            drawPile(painter, layout.row(depth, piles, sticks), sticks,
                     depth == 0 ? marks : TowerMarks(), depth == 0 ? colours.text : colours.muted);
        }
    }
    if (ahead > 0 && marks.turning < 1) {
        const Sticks sticks = tower.below(ahead).peek();
        drawTurningPile(painter, layout, layout.row(0, piles, sticks), sticks, drop, marks.turning,
                        colours);
    }
    if (marks.winning > 0) {
        markWinningMove(painter, first, marks.winning, colours);
    }
}

void drawRecap(QPainter& painter, const TowerLayout& layout, const TowerModel& game,
               const std::array<QColor, 2>& sides, const theme::Colours& colours) {
    // Identify each pile by its height at the start, since piles can change places.
    const std::size_t piles = game.startingTower().size();
    std::deque<std::size_t> heights(piles);
    std::iota(heights.rbegin(), heights.rend(), 1U);
    std::map<std::size_t, std::vector<TowerModel::Move>> movesByHeight;
    std::size_t lastBlunderHeight = 0;
    for (const TowerModel::Move& move : game.moves()) {
        const std::size_t height = heights.front();
        heights.pop_front();
        if (move.take < move.pile) {
            heights.insert(heights.begin() +
                               static_cast<std::ptrdiff_t>(
                                   game.startingTower().rules().pilesAhead(heights.size())),
                           height);
        }
        movesByHeight[height].push_back(move);
        if (move.isBlunder) {
            lastBlunderHeight = height;
        }
    }

    // If not all piles fit, show those from the last blunder on, or else the last ones.
    const std::size_t shown = std::min(piles, layout.rows());
    const std::size_t top = std::max(shown, lastBlunderHeight);
    const QString title = shown == piles
                              ? QObject::tr("Who took what")
                              : QObject::tr("Piles %1 to %2 of %3")
                                    .arg(countText(piles - top + 1), countText(piles - top + shown),
                                         countText(piles));
    drawGround(painter, layout,
               lastBlunderHeight > 0 ? QObject::tr("%1; ! is a blunder").arg(title) : title,
               colours);
    for (const auto& [height, moves] : movesByHeight) {
        if (height > top - shown && height <= top) {
            drawPileRecap(painter, layout.row(top - height, top, moves.front().pile), moves, sides,
                          colours);
        }
    }
}

} // namespace playbench
