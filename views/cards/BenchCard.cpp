#include "views/cards/BenchCard.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Painting.h"

namespace playbench {

BenchCard::BenchCard(BenchModel* bench, std::size_t which)
    : m_bench(bench), m_which(which), m_shown(bench->card(which)) {
    setAccessibleName(tr("Card %1").arg(BenchModel::letterOf(which)));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &BenchCard::clicked, bench, [bench, which] { bench->flip(which); });
    connect(bench, &BenchModel::changed, this, &BenchCard::showCard);
    showCard();
}

void BenchCard::showCard() {
    const FlippingForneymonCard& card = m_bench->card(m_which);
    if (card != m_shown) {
        m_art = {}; // or it would keep a picture of every name that was typed
    }
    if (card.isFaceDown() != m_shown.isFaceDown()) {
        m_turning.run(flipTime);
    }
    m_shown = card;
    setAccessibleDescription(qString(card.toString()));
    update();
}

void BenchCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = theme::grid;
    constexpr int letterHeight = 4 * theme::grid;
    const QRectF area =
        fitted(cardShape, rect().adjusted(margin, margin, -margin, -margin - letterHeight));
    QPainter painter(this);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        drawCardRing(painter, area, theme::colours().text);
    }
    m_art.prepare(area.size(), pixelRatioOf(*this));
    m_art.drawTurning(painter, area, m_shown.getForneymon(),
                      m_shown.isFaceDown() ? 1 - m_turning.progress() : m_turning.progress());
    drawText(painter, {area.left(), area.bottom() + margin, area.width(), letterHeight},
             BenchModel::letterOf(m_which), theme::Type::Title, theme::colours().text);
}

} // namespace playbench
