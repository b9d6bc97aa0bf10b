#include "views/cards/PileStrip.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <QEvent>

namespace playbench {
namespace {

constexpr QSizeF piledCard(37, 48);
constexpr qreal trayWords = 13 * theme::grid;

} // namespace

PileStrip::PileStrip(const DeckModel* deck) : m_deck(deck) {
    setFixedHeight(7 * theme::grid);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(deck, &DeckModel::modelReset, this, [this] { m_flying = {}; });
    connect(deck, &DeckModel::changed, this, [this] {
        setAccessibleName(m_deck->score());
        redraw();
    });
}

QRectF PileStrip::placeOf(int player, int pair) const {
    const QRectF row = trayOf(player).adjusted(trayWords + theme::grid, 4, -theme::grid, -4);
    // They overlap more as the pile grows. Alone, every pair has its place from the start.
    const MemoryGame& game = m_deck->game();
    const int places =
        game.players() == 1 ? static_cast<int>(game.pairCount()) : game.pairsOf(player);
    const qreal step = std::min(piledCard.width() + 4,
                                (row.width() - piledCard.width()) / std::max(1, places - 1));
    return {QPointF(qRound(row.left() + pair * step), row.top()), piledCard};
}

void PileStrip::expect(int player) {
    ++m_flying.at(static_cast<std::size_t>(player));
    redraw();
}

void PileStrip::land(int player) {
    --m_flying.at(static_cast<std::size_t>(player));
    redraw();
}

void PileStrip::redraw() {
    m_picture = {};
    update();
}

void PileStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void PileStrip::paintEvent(QPaintEvent* /*event*/) {
    // A pixel to spare, since at some scales the strip does not end on a whole one.
    if (const QSize pixels = size() * pixelRatioOf(*this) + QSize(1, 1);
        m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(pixelRatioOf(*this));
        m_picture.fill(theme::colours().surface);
        m_art.prepare(piledCard, pixelRatioOf(*this));
        QPainter painter(&m_picture);
        for (int player = 0; player < m_deck->game().players(); ++player) {
            paintTray(painter, player);
        }
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

QRectF PileStrip::trayOf(int player) const {
    const int trayWidth = (width() + theme::grid) / m_deck->game().players() - theme::grid;
    return QRect(player * (trayWidth + theme::grid), 0, trayWidth, height());
}

void PileStrip::paintTray(QPainter& painter, int player) {
    const theme::Colours& colours = theme::colours();
    const MemoryGame& game = m_deck->game();
    const bool alone = game.players() == 1;
    const bool moving = !alone && !game.isOver() && game.mover() == player;
    const QRectF tray = trayOf(player);
    drawBox(painter, tray, theme::controlRadius, moving ? colours.accentWash : colours.sunken,
            moving ? colours.accent : QColor(), 2);

    const QRectF line(tray.left() + 12, tray.top() + 8, trayWords - 8, 20);
    const QString pairs = alone ? tr("%1 of %2 pairs").arg(game.pairsOf(0)).arg(game.pairCount())
                                : countText(game.pairsOf(player), "pair");
    drawText(painter, line, alone ? countText(game.turns(), "turn") : m_deck->nameOf(player),
             theme::Type::Strong, colours.text, Qt::AlignVCenter);
    drawText(painter, line.translated(0, line.height()), pairs, theme::Type::Body, colours.muted,
             Qt::AlignVCenter);

    const int landed = game.pairsOf(player) - m_flying.at(static_cast<std::size_t>(player));
    for (int pair = static_cast<int>(game.pairCount()) - 1; alone && pair >= landed; --pair) {
        art::draw(painter, "cards/empty-place", placeOf(player, pair), colours.window);
    }
    for (int pair = 0; pair < landed; ++pair) {
        m_art.draw(painter, placeOf(player, pair),
                   game.pileOf(player).at(static_cast<std::size_t>(pair)));
    }
}

} // namespace playbench
