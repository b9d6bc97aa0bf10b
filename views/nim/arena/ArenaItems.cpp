#include "views/nim/arena/ArenaItems.h"

#include "models/engine/text/Wording.h"
#include "views/nim/arena/StickArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr qreal nameHeight = 36;
constexpr qreal scoreHeight = 70;
constexpr qreal trayHeight = 46;
constexpr qreal trayPitch = 9;

} // namespace

const theme::Colours& arenaColours() {
    return theme::colours(theme::Mode::Dark);
}

QRectF PlayerItem::desk() const {
    return area().adjusted(0, area().height() - nameHeight - scoreHeight - trayHeight, 0, 0);
}

QRectF PlayerItem::stickSlot(std::uint64_t stick) const {
    const qreal last = std::floor((desk().width() - 26) / trayPitch);
    const qreal place = std::min(static_cast<qreal>(stick), last);
    return {desk().left() + 4 + place * trayPitch, desk().bottom() - trayHeight - 4, 16,
            trayHeight};
}

void PlayerItem::draw(QPainter& painter) const {
    const theme::Colours& colours = arenaColours();
    const PlayerState& player = value();
    const QColor colour = colourOf(player.character, colours);
    const PainterState saved(painter);

    const qreal side = std::min(area().width(), desk().top() - area().top());
    const QRectF face(area().center().x() - side / 2, desk().top() - side + 2, side, side);
    if (player.inSpotlight) {
        art::drawCached(painter, "spotlight" + colour.name(), face.adjusted(0, 0, 0, side / 8),
                        [&](QPainter& cache, const QRectF& light) {
                            drawBox(cache, light, side / 2, theme::faded(colour, 0.22));
                        });
    }
    drawCharacter(painter, face, player.character, player.mood);

    art::drawCached(painter, "desk" + colour.name(), desk(),
                    [&](QPainter& cache, const QRectF& box) {
                        drawBox(cache, box, theme::cardRadius, colours.window, colour, 2);
                        drawBox(cache, {box.topLeft(), QSizeF(box.width(), nameHeight)},
                                theme::cardRadius, colour);
                    });
    const QRectF plate(desk().topLeft(), QSizeF(desk().width(), nameHeight));
    drawText(painter, plate.adjusted(6, 0, -6, 0), player.character.name,
             fittingFont(player.character.name, plate.width() - 12, 14, 22), colours.onAccent);

    const QString score = countText(player.score);
    const QRectF board(plate.bottomLeft(), QSizeF(plate.width(), scoreHeight));
    drawText(painter, board, score, fittingFont(score, board.width() - 16, 14, 60), colours.text);

    if (player.hasCup) {
        art::draw(painter, "cards/cup",
                  centredAt({desk().center().x(), desk().bottom() - 30},
                            {trayHeight + 4, trayHeight + 4}));
    }
    for (std::uint64_t stick = 0; stick < player.sticks; ++stick) {
        drawStick(painter, stickSlot(stick), colour);
        if (stickSlot(stick) == stickSlot(stick + 1)) {
            break;
        }
    }
    if (player.sticks > 1 && stickSlot(player.sticks - 2) == stickSlot(player.sticks - 1)) {
        const QString count = countText(player.sticks, "stick");
        const qreal width =
            QFontMetricsF(theme::font(theme::Type::Strong)).horizontalAdvance(count);
        drawPill(
            painter,
            {QPointF(desk().right() - width - 22, desk().bottom() - 32), QSizeF(width + 16, 22)},
            count, colours.muted, colours.window);
    }
}

void MarkerItem::draw(QPainter& painter) const {
    const auto& [text, colour, side] = value();
    if (text.isEmpty()) {
        return;
    }
    const qreal height = area().height();
    drawBox(painter, centredAt(area().center(), {area().width() - height, 4}), 2,
            theme::faded(Qt::white, 0.16));
    const QFont font = theme::font(theme::Type::Strong, 19);
    const qreal width =
        std::min(QFontMetricsF(font).horizontalAdvance(text) + height + 20, 0.72 * area().width());
    const QRectF banner(area().left() + side * (area().width() - width), area().top(), width,
                        height);
    drawBox(painter, banner, height / 2, colour);
    art::draw(painter, "cards/star",
              centredAt(banner.topLeft() + QPointF(height / 2 + 2, height / 2), {26, 26}));
    drawText(painter, banner.adjusted(height, 0, -12, 0), text, font, arenaColours().onAccent);
}

void CaptionItem::draw(QPainter& painter) const {
    const auto& [caption, colour, size] = value();
    const QRectF first(area().topLeft(), QSizeF(area().width(), 1.4 * size));
    drawText(painter, first, caption.headline,
             fittingFont(caption.headline, first.width(), std::min(18.0, size), size), colour);
    drawText(painter, {first.bottomLeft(), area().bottomRight()}, caption.detail,
             theme::font(theme::Type::Body, caption.detail.size() > 130 ? 16 : 19),
             arenaColours().text, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap);
}

void FlightItem::draw(QPainter& painter) const {
    const auto& [routes, colour, progress] = value();
    if (progress >= 1) {
        return;
    }
    for (qreal index = 0; const auto& [from, to] : routes) {
        const qreal delay = 0.25 * index++ / static_cast<qreal>(routes.size());
        const qreal share = smoothStep(progress, delay, delay + 0.75);
        drawMovingStick(painter,
                        centredAt(alongArch(from.center(), to.center(), share, archHeight),
                                  from.size() + (to.size() - from.size()) * share),
                        colour);
    }
}

void TowerItem::layOut() {
    m_layout = TowerLayout(m_model->startingTower(), area().adjusted(0, towerHeadroom, 0, 0));
    update();
}

void TowerItem::setRecap(const std::optional<std::array<QColor, 2>>& colours) {
    if (std::exchange(m_recap, colours) != colours) {
        update();
    }
}

void TowerItem::draw(QPainter& painter) const {
    if (m_recap && m_model->rowCount() == 0 && !m_model->moves().empty()) {
        drawRecap(painter, m_layout, *m_model, *m_recap, arenaColours());
    } else if (value().taken > 0 && !m_model->moves().empty()) {
        drawTower(painter, m_layout, m_model->towerBeforeMove(), value(), arenaColours());
    } else {
        drawTower(painter, m_layout, m_model->game().tower(), value(), arenaColours());
    }
}

} // namespace playbench
