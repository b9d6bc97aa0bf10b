#include "models/engine/text/Wording.h"
#include "models/tournament/TournamentText.h"
#include "views/nim/arena/ArenaItems.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/tournament/BoardArt.h"

namespace playbench {
namespace {

void drawEntrant(QPainter& painter, const QRectF& cell, const Character& entrant, qreal arrived) {
    const qreal plateHeight = std::clamp(cell.height() / 5, 22.0, 36.0);
    const qreal side = std::min(cell.width(), cell.height() - plateHeight);
    const QRectF plate =
        centredAt({cell.center().x(), cell.center().y() + side / 2}, {cell.width(), plateHeight});
    const PainterState saved(painter);
    painter.setOpacity(arrived);
    painter.translate(0, 24 * (1 - arrived));
    drawCharacter(painter, {cell.center().x() - side / 2, plate.top() - side + 2, side, side},
                  entrant, Mood::Happy);
    drawBox(painter, plate, theme::cardRadius, colourOf(entrant, arenaColours()));
    drawText(painter, plate.adjusted(4, 0, -4, 0), entrant.name,
             fittingFont(entrant.name, plate.width() - 8, 11, 0.6 * plateHeight),
             arenaColours().onAccent);
}

/// Draws one row of the standings. `gain` is the number of places gained since the last results.
void drawTableRow(QPainter& painter, const QRectF& row, const TournamentEveningModel& evening,
                  const TournamentResult::Standing& standing, qint64 gain) {
    const theme::Colours& colours = arenaColours();
    const Character player = evening.tournament().character(standing.player);
    const QColor colour = colourOf(player, colours);
    const bool isFeatured =
        evening.featured() && std::ranges::count(evening.featured()->entries, standing.player) > 0;
    const QColor fill = isFeatured ? blend(colours.window, colour, 0.25) : colours.window;
    art::drawCached(painter, "row" + fill.name(), row, [&](QPainter& cache, const QRectF& box) {
        drawBox(cache, box, theme::controlRadius, fill, isFeatured ? colour : QColor(), 2);
    });
    painter.fillRect(
        QRectF(row.left() + 6, row.bottom() - 5, (row.width() - 12) * standing.share(), 3), colour);

    const QFont font = theme::font(theme::Type::Strong, 19);
    const qreal face = row.height() - 6;
    drawText(painter, {row.topLeft(), QSizeF(46, face)}, rankText(standing), font, colours.muted);
    drawCharacter(painter, {row.left() + 46, row.top() + 1, face, face}, player);
    const QRectF words(QPointF(row.left() + 54 + face, row.top()),
                       QPointF(row.right() - 130, row.top() + face));
    const QString result =
        row.height() >= 44 ? roundResultText(evening, standing.player) : QString();
    drawText(painter, words.adjusted(0, 0, 0, result.isEmpty() ? 0 : -17), player.name, font,
             colours.text, Qt::AlignVCenter);
    drawText(painter, words.adjusted(0, 0, 50, 0), result, theme::Type::Body, colours.muted,
             Qt::AlignBottom);
    if (gain != 0) {
        drawText(painter, {words.right(), row.top(), 50, result.isEmpty() ? face : face - 17},
                 (gain > 0 ? "▲" : "▼") + countText(std::abs(gain)), theme::Type::Strong,
                 gain > 0 ? colours.good : colours.danger);
    }
    if (standing.games > 0) {
        drawText(painter, {row.topLeft(), QSizeF(row.width() - 10, face)},
                 percentText(standing.share()), font, colours.text,
                 Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

QRectF drawBoardFrame(QPainter& painter, const QRectF& area, const Caption& caption) {
    fillGradient(painter, area.adjusted(-2, -2, 2, 2), QColor(0x171233), QColor(0x3b2a78));
    const QRectF inner = area.adjusted(16, 8, -16, -12);
    drawText(painter, {inner.topLeft(), QSizeF(inner.width(), 42)}, caption.headline,
             fittingFont(caption.headline, inner.width(), 18, inner.width() > 800 ? 34 : 27),
             arenaColours().text);
    drawText(painter, {inner.left(), inner.top() + 42, inner.width(), 48}, caption.detail,
             theme::font(theme::Type::Body, 17), arenaColours().text,
             Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap);
    return inner.adjusted(0, 92, 0, 0);
}

void drawEntrants(QPainter& painter, const QRectF& area, const TournamentModel& tournament,
                  const TournamentStep& step, qreal progress) {
    const QString absent = absentText(tournament, 8);
    const QRectF room = area.adjusted(0, 0, 0, absent.isEmpty() ? 0 : -48);
    drawText(painter, {room.bottomLeft(), area.bottomRight()}, absent,
             theme::font(theme::Type::Body, 15), arenaColours().caution,
             Qt::AlignCenter | Qt::TextWordWrap);

    const std::vector<std::size_t> all = tournament.entrants();
    const auto count =
        static_cast<int>(std::min(step.end, all.size()) - std::min(step.first, all.size()));
    const int rows = std::max(1, qRound(std::sqrt(count * 1.2 * room.height() / room.width())));
    const int columns = (count + rows - 1) / rows;
    for (int place = 0; place < count; ++place) {
        const QSizeF size(std::min(room.width() / columns, 260.0),
                          std::min(room.height() / rows, 240.0));
        const auto [row, column] = std::div(place, columns);
        const int inRow = std::min(columns, count - row * columns);
        const QPointF centre = room.center() + QPointF((column - (inRow - 1) / 2.0) * size.width(),
                                                       (row - (rows - 1) / 2.0) * size.height());
        const qreal turn = 0.8 * place / count;
        drawEntrant(painter, centredAt(centre, size - QSizeF(12, 8)),
                    tournament.character(all[step.first + place]),
                    smoothStep(progress, turn, turn + 0.2));
    }
}

void drawLeagueTable(QPainter& painter, const QRectF& area, const TournamentEveningModel& evening,
                     const TournamentEveningModel::Table& before, qreal progress) {
    constexpr qreal lowestPitch = 36;
    const TournamentEveningModel::Table& table = evening.table();
    const bool allFit = static_cast<qreal>(table.size()) * lowestPitch <= area.height();
    const QRectF room = area.adjusted(0, 0, 0, allFit ? 0 : -20);
    const std::size_t shown =
        allFit ? table.size() : static_cast<std::size_t>(room.height() / lowestPitch);
    const qreal pitch = std::min(64.0, room.height() / static_cast<qreal>(shown));
    if (!allFit) {
        drawText(painter, {room.bottomLeft(), area.bottomRight()},
                 QObject::tr("and %1 more, under Results").arg(countText(table.size() - shown)),
                 theme::Type::Body, arenaColours().muted);
    }
    const PainterState saved(painter);
    painter.setClipRect(room, Qt::IntersectClip);
    for (std::size_t place = table.size(); place-- > 0;) {
        const auto was =
            std::ranges::find(before, table[place].player, &TournamentResult::Standing::player);
        const std::size_t from =
            was == before.end() ? place : static_cast<std::size_t>(was - before.begin());
        const auto start = static_cast<qreal>(std::min(from, shown));
        const qreal level = start + (static_cast<qreal>(std::min(place, shown)) - start) *
                                        smoothStep(progress, 0.1, 1);
        const bool hasGain =
            was != before.end() && was->games > 0 && was->games < table[place].games;
        if (level < static_cast<qreal>(shown)) {
            drawTableRow(
                painter, {room.left(), room.top() + level * pitch, room.width(), pitch - 4},
                evening, table[place],
                hasGain ? static_cast<qint64>(was->rank) - static_cast<qint64>(table[place].rank)
                        : 0);
        }
    }
}

} // namespace playbench
