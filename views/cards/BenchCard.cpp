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
    const std::optional<FlippingForneymonCard>& card = m_bench->card(m_which);
    if (card != m_shown) {
        m_art = {}; // or it would keep a picture of every name that was typed
    }
    if (card && m_shown && card->isFaceDown() != m_shown->isFaceDown()) {
        m_turning.run(flipTime);
    }
    m_shown = card;
    setAccessibleDescription(card ? qString(card->toString()) : tr("No card"));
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
    if (m_shown) {
        m_art.prepare(area.size(), pixelRatioOf(*this));
        m_art.drawTurning(painter, area, m_shown->getForneymon(),
                          m_shown->isFaceDown() ? 1 - m_turning.progress() : m_turning.progress());
    } else {
        drawBox(painter, area, theme::cardRadius, theme::colours().sunken);
        drawText(painter, area, tr("No card"), theme::Type::Heading, theme::colours().muted);
    }
    drawText(painter, {area.left(), area.bottom() + margin, area.width(), letterHeight},
             BenchModel::letterOf(m_which), theme::Type::Title, theme::colours().text);
}

} // namespace playbench
