#include "views/town/village/Speech.h"

#include "models/engine/text/Wording.h"
#include "models/town/village/Narration.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <QPainterPath>

namespace playbench {
namespace {

using Beat = TownAnimation::Beat;

const QColor bubbleInk(0x241e36);
constexpr qreal coinRoom = 92;

/// Draws a speech bubble. `verdict` is nullopt for a house, and while the speaker is still
/// thinking.
void drawBubble(QPainter& painter, const QRectF& room, QPointF head, const QString& words,
                std::optional<Verdict> verdict, Qt::Alignment side) {
    constexpr qreal padding = 10;
    constexpr qreal verdictHeight = 28;
    const QFont font = theme::font(theme::Type::Strong, 18);
    const qreal width = std::clamp(QFontMetricsF(font).horizontalAdvance(words) + 2 * padding + 6,
                                   140.0, std::clamp(room.width(), 140.0, 290.0));
    const qreal height = QFontMetricsF(font)
                             .boundingRect({0, 0, width - 2 * padding, 0}, Qt::TextWordWrap, words)
                             .height();
    QRectF bubble(0, 0, width, height + 2 * padding + (verdict ? verdictHeight : 0));
    bubble.moveBottom(std::max(head.y() - 14, room.top() + bubble.height()));
    bubble.moveLeft(
        side == Qt::AlignRight
            ? std::max(room.left(), std::min(head.x() - width / 2, room.right() - width))
            : std::min(room.right() - width, std::max(head.x() - width / 2, room.left())));

    const qreal root = std::clamp(head.x(), bubble.left() + 24, bubble.right() - 24);
    QPainterPath tail({root - 10, bubble.bottom() - 2});
    tail.lineTo(root + (head.x() - root) / 2, bubble.bottom() + 14);
    tail.lineTo(root + 10, bubble.bottom() - 2);
    painter.fillPath(tail, Qt::white);
    drawBox(painter, bubble, 14, Qt::white);
    drawText(painter, bubble.adjusted(padding, padding, -padding, 0), words, font, bubbleInk,
             Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap);
    if (verdict) {
        const theme::Colours& colours = theme::colours(theme::Mode::Light);
        const QRectF pill = centredAt({bubble.center().x(), bubble.bottom() - 20}, {124, 24});
        drawBox(painter, pill, 12,
                std::array{colours.danger, colours.caution, colours.good}.at(
                    static_cast<std::size_t>(stanceOf(*verdict))));
        drawText(painter, pill, qString(toText(*verdict)), theme::font(theme::Type::Strong, 16),
                 Qt::white);
    }
}

void drawCoin(QPainter& painter, QPointF centre, Coin coin, qreal landed) {
    constexpr qreal side = 64;
    const qreal facing = std::cos(6 * M_PI * (1 - landed));
    const bool showsSwap = (coin == Coin::Swap) == (facing > 0);
    if (landed >= 1) {
        drawPill(painter, centredAt(centre + QPointF(0, side / 2 + 14), {coinRoom, 22}),
                 showsSwap ? QObject::tr("swap") : QObject::tr("keep"), bubbleInk,
                 QColor(0xffd35c));
    }
    const PainterState saved(painter);
    painter.translate(alongArch(centre, centre, landed, 16));
    painter.scale(std::max(0.05, std::abs(facing)), 1);
    art::draw(painter, showsSwap ? "street/coin-swap" : "street/coin-keep",
              centredAt({}, {side, side}));
}

} // namespace

void drawSpeech(QPainter& painter, const QRectF& view, const Town& town,
                const TownAnimation::Act& act, const std::array<QPointF, 2>& heads,
                qreal progress) {
    const Encounter& encounter = act.encounter();
    const PainterState saved(painter);
    const qreal middle = (heads[0].x() + heads[1].x()) / 2;
    const qreal gap = encounter.coinDecided() && act.beat >= Beat::Verdicts ? coinRoom / 2 : 6;
    const QRectF room = view.adjusted(8, 8, -8, -8);

    for (bool isGuest = true; const QString& words : spokenLines(town, act)) {
        const bool hasVerdict = act.beat != Beat::Guess && (isGuest || !encounter.isVisit());
        drawBubble(painter,
                   isGuest ? QRectF(room.topLeft(), QPointF(middle - gap, room.bottom()))
                           : QRectF(QPointF(middle + gap, room.top()), room.bottomRight()),
                   heads.at(isGuest ? 0 : 1), words,
                   hasVerdict
                       ? std::optional((isGuest ? encounter.first : encounter.second).verdict)
                       : std::nullopt,
                   isGuest ? Qt::AlignRight : Qt::AlignLeft);
        isGuest = false;
    }
    if (encounter.coinDecided() && act.beat >= Beat::Coin) {
        drawCoin(painter,
                 {middle, std::max(room.top() + 48, std::min(heads[0].y(), heads[1].y()) - 64)},
                 encounter.coin, act.beat == Beat::Coin ? smoothStep(progress, 0, 0.6) : 1);
    }
}

} // namespace playbench
