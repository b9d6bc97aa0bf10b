#include "views/cards/PairFlightLayer.h"

#include "views/cards/CardDelegate.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr std::chrono::duration<qreal, std::milli> gatherTime{1000};

/// As fractions of gatherTime: when the second card has turned, and when the pair starts to fly.
constexpr qreal turnedAt = flipTime / gatherTime;
constexpr qreal takeOffAt = 0.6;

} // namespace

PairFlightLayer::PairFlightLayer(const DeckModel* deck, const BoardView* board, PileStrip* piles)
    : m_deck(deck), m_board(board), m_piles(piles) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(deck, &DeckModel::pairTaken, this, &PairFlightLayer::launch);
    connect(deck, &DeckModel::modelAboutToBeReset, this, [this] {
        m_flights.clear();
        update();
    });
}

bool PairFlightLayer::isStill() const {
    return std::ranges::none_of(
        m_flights, [](const Flight& flight) { return flight.tween->state() == Tween::Running; });
}

void PairFlightLayer::launch(int firstRow, int secondRow, int player) {
    if (!isVisible()) {
        return;
    }
    m_flights.push_back({{firstRow, secondRow},
                         player,
                         m_deck->game().pairsOf(player) - 1,
                         std::make_unique<Tween>(this)});
    Tween& tween = *m_flights.back().tween;
    m_piles->expect(player);
    connect(&tween, &Tween::finished, this, [this, player] {
        m_piles->land(player);
        emit landed();
    });
    tween.run(duration_cast<std::chrono::milliseconds>(gatherTime));
}

void PairFlightLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Flight& flight : m_flights) {
        if (flight.tween->state() == Tween::Running) {
            paintCard(painter, flight, flight.rows[0]);
            paintCard(painter, flight, flight.rows[1]);
        }
    }
}

void PairFlightLayer::paintCard(QPainter& painter, const Flight& flight, int row) {
    const QRectF from = fromWidget(m_board->viewport(),
                                   CardDelegate::cardIn(m_board->visualRect(m_deck->index(row))));
    const QRectF to = fromWidget(m_piles, m_piles->placeOf(flight.player, flight.pair));
    const qreal progress = flight.tween->progress();
    const qreal flown = smoothStep(progress, takeOffAt, 1);
    const QRectF area = centredAt(alongArch(from.center(), to.center(), flown, 0),
                                  from.size() + (to.size() - from.size()) * flown);

    m_art.prepare(from.size(), pixelRatioOf(*this));
    m_art.drawTurning(painter, area,
                      m_deck->game().card(static_cast<std::size_t>(row)).getForneymon(),
                      row == flight.rows[0] ? 1 : std::min(1.0, progress / turnedAt));
    if (progress >= turnedAt && progress < takeOffAt) {
        drawCardBadge(painter, area, "check", theme::colours().good);
    }
}

QRectF PairFlightLayer::fromWidget(const QWidget* widget, const QRectF& area) const {
    return area.translated(widget->mapTo(parentWidget(), QPoint()) - pos());
}

} // namespace playbench
