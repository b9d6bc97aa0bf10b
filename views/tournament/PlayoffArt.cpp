#include "models/engine/text/Wording.h"
#include "views/nim/arena/ArenaItems.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/tournament/BoardArt.h"

namespace playbench {
namespace {

constexpr qreal seatHeight = 34;

/// Returns false if showing this seat would give away the result of an unrevealed earlier match.
bool isSeatKnown(const TournamentEveningModel& evening, std::size_t match,
                 const Playoff::Seat& seat) {
    const auto& matches = evening.tournament().playoff().matches;
    return std::ranges::none_of(
        std::span(matches).first(match).subspan(std::min(match, evening.matchesRevealed())),
        [&](const Playoff::Match& earlier) {
            return !earlier.isBye() && (std::ranges::count(seat, earlier.seats[0].front()) > 0 ||
                                        std::ranges::count(seat, earlier.seats[1].front()) > 0);
        });
}

void drawMatch(QPainter& painter, const QRectF& box, const TournamentEveningModel& evening,
               std::size_t number) {
    const theme::Colours& colours = arenaColours();
    const Playoff::Match& match = evening.tournament().playoff().matches.at(number);
    const bool isOn = evening.step().first == number;
    const bool isOver = number < evening.matchesRevealed() && !match.isBye();
    drawBox(painter, box, theme::controlRadius, colours.window,
            isOn ? colours.caution : colours.line, isOn ? 3 : 1);
    for (const Side side : {Side::Left, Side::Right}) {
        const Playoff::Seat& seat = match.seats.at(indexOf(side));
        const QRectF line(box.left() + 4,
                          box.top() + 2 + seatHeight * static_cast<qreal>(indexOf(side)),
                          box.width() - 10, seatHeight);
        if (seat.empty() || !isSeatKnown(evening, number, seat)) {
            drawText(painter, line, seat.empty() ? QObject::tr("no opponent") : QString("?"),
                     theme::Type::Body, colours.muted);
            continue;
        }
        const Character first = evening.tournament().character(seat.front());
        const bool hasLost = isOver && match.winner == otherSide(side);
        const QString score = isOver ? countText(match.wins().at(indexOf(side))) : QString();
        const QString more = seat.size() > 1 ? " +" + countText(seat.size() - 1) : QString();
        const QFont font = theme::font(hasLost ? theme::Type::Body : theme::Type::Strong,
                                       box.width() > 190 ? 18 : 15);
        const qreal room =
            line.width() - seatHeight - QFontMetricsF(font).horizontalAdvance(more + ' ' + score);
        Mood mood = Mood::Calm;
        if (isOver) {
            mood = hasLost ? Mood::Sad : Mood::Happy;
        }
        drawCharacter(painter, {line.topLeft(), QSizeF(seatHeight - 3, seatHeight - 3)}, first,
                      mood);
        drawText(painter, line.adjusted(seatHeight, 0, 0, 0),
                 QFontMetricsF(font).elidedText(first.name, Qt::ElideMiddle, room) + more, font,
                 hasLost ? colours.muted : colours.text, Qt::AlignVCenter);
        drawText(painter, line, score, font, hasLost ? colours.muted : colours.good,
                 Qt::AlignVCenter | Qt::AlignRight);
    }
}

void drawPodiumStep(QPainter& painter, const QRectF& column, const TournamentModel& tournament,
                    std::size_t step, qreal risen) {
    constexpr std::array<QRgb, 3> metals{0xffd35c, 0xd3d6e4, 0xe0a070};
    constexpr std::size_t mostFaces = 5;
    const Playoff::Seat& seat = tournament.playoff().podium.at(step);
    const qreal height = column.height() * (0.56 - 0.1 * static_cast<qreal>(step));
    const QRectF block(column.left(), column.bottom() - height, column.width(), height);
    const PainterState saved(painter);
    painter.setOpacity(risen);
    painter.translate(0, 40 * (1 - risen));

    const auto faces = static_cast<qreal>(std::min(seat.size(), mostFaces));
    const qreal side = std::min({block.top() - column.top(), column.width() / (0.4 + 0.6 * faces),
                                 step == 0 ? 190.0 : 150.0});
    for (qreal place = faces; place-- > 0;) {
        drawCharacter(painter,
                      centredAt({block.center().x() + (place - (faces - 1) / 2) * 0.6 * side,
                                 block.top() - side / 2 + 3},
                                {side, side}),
                      tournament.character(seat[static_cast<std::size_t>(place)]), Mood::Happy);
    }
    const QColor ink = arenaColours().onAccent;
    drawBox(painter, block, theme::cardRadius, metals.at(step));
    drawText(painter, {block.topLeft(), QSizeF(block.width(), 50)},
             countText(tournament.playoff().placeOf(step)) + (seat.size() > 1 ? "=" : ""),
             theme::font(theme::Type::Title, 38), ink);
    const QString names = seatText(seat, tournament.nameOf(), step == 0 ? 10 : 4);
    drawText(painter, block.adjusted(8, 50, -8, -4), names,
             seat.size() == 1 ? fittingFont(names, block.width() - 16, 16, 26)
                              : theme::font(theme::Type::Strong, 16),
             ink, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace

void drawBracket(QPainter& painter, const QRectF& area, const TournamentEveningModel& evening) {
    using Round = Playoff::Round;
    constexpr qreal gap = 16;
    const auto& matches = evening.tournament().playoff().matches;
    const auto columnOf = [first = matches.front().round](Round round) {
        return static_cast<int>(std::min(round, Round::ThirdPlace)) -
               static_cast<int>(std::min(first, Round::ThirdPlace));
    };
    const int columns = columnOf(Round::Final) + 1;
    const QSizeF size(std::min(280.0, (area.width() - gap * (columns - 1)) / columns),
                      2 * seatHeight + 4);
    const QRectF room = area.adjusted(0, 22, 0, 0);

    std::map<Round, int> drawn;
    for (std::size_t number = 0; number < matches.size(); ++number) {
        const Round round = matches[number].round;
        const int row = drawn[round]++;
        const qreal pitch =
            room.height() /
            static_cast<qreal>(std::ranges::count(matches, round, &Playoff::Match::round));
        const QRectF box = centredAt(
            {room.center().x() + (columnOf(round) - (columns - 1) / 2.0) * (size.width() + gap),
             round == Round::ThirdPlace ? room.bottom() - size.height() / 2
                                        : room.top() + (row + 0.5) * pitch},
            size);
        if (round < Round::ThirdPlace) {
            const qreal joins = box.center().y() + (row % 2 == 0 ? pitch : -pitch) / 2;
            painter.setPen(QPen(arenaColours().muted, 2));
            painter.drawPolyline(QPolygonF({{box.right(), box.center().y()},
                                            {box.right() + gap / 2, box.center().y()},
                                            {box.right() + gap / 2, joins},
                                            {box.right() + gap, joins}}));
        }
        drawText(painter, {box.left(), box.top() - 22, box.width(), 20},
                 row == 0 ? roundText(round) : QString(), theme::Type::Strong,
                 arenaColours().muted);
        drawMatch(painter, box, evening, number);
    }
}

void drawPodium(QPainter& painter, const QRectF& area, const TournamentModel& tournament,
                const std::vector<Honour>& honours, qreal progress) {
    const qreal side = honours.empty() ? 0 : 0.32 * area.width();
    const qreal width = std::min(240.0, (area.width() - side - 24) / 3);
    for (std::size_t step = 0; step < tournament.playoff().podium.size(); ++step) {
        const qreal middle =
            area.center().x() - side / 2 - 8 + std::array{0, -1, 1}.at(step) * width;
        const qreal turn = 0.6 - 0.3 * static_cast<qreal>(step);
        drawPodiumStep(painter, {middle - width / 2 + 3, area.top(), width - 6, area.height()},
                       tournament, step, smoothStep(progress, turn, turn + 0.3));
    }
    const qreal pitch = std::min(120.0, area.height() / std::max<qreal>(1, std::ssize(honours)));
    QRectF card(area.right() - side, area.bottom() - pitch * std::ssize(honours) + 8, side,
                pitch - 8);
    for (const auto& [title, text] : honours) {
        drawBox(painter, card, theme::cardRadius, arenaColours().window);
        art::draw(painter, "cards/star", {card.left() + 10, card.top() + 8, 24, 24});
        drawText(painter, {card.left() + 40, card.top() + 6, card.width() - 48, 28}, title,
                 theme::font(theme::Type::Strong, 18), arenaColours().caution, Qt::AlignVCenter);
        drawText(painter, card.adjusted(12, 35, -8, -2), text,
                 theme::font(theme::Type::Body, text.size() > 70 ? 14 : 17), arenaColours().text,
                 Qt::TextWordWrap);
        card.translate(0, pitch);
    }
}

} // namespace playbench
