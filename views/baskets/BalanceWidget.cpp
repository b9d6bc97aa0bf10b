#include "views/baskets/BalanceWidget.h"

#include "models/engine/text/Wording.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr QSizeF balanceSize(640, 360);
constexpr QPointF pivot(320, 262);
constexpr qreal armLength = 190;

} // namespace

BalanceWidget::BalanceWidget() {
    setAccessibleName(tr("Balance"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BalanceWidget::weigh(const Basket& left, const Basket& right, Verdict verdict) {
    m_tiltBefore = tilt();
    m_left = left;
    m_right = right;
    m_verdict = verdict;
    m_stale = false;
    setAccessibleDescription(
        tr("%1 against %2").arg(qString(left.describe()), qString(right.describe())));
    m_tween.run(std::chrono::milliseconds(350));
}

void BalanceWidget::setStale(bool stale) {
    m_stale = stale;
    update();
}

/// Returns how far the left end of the beam has sunk.
qreal BalanceWidget::tilt() const {
    qreal settled = 0;
    if (isBetter(m_verdict)) {
        settled = 32;
    } else if (isWorse(m_verdict)) {
        settled = -32;
    }
    return std::lerp(m_tiltBefore, settled, smoothStep(m_tween.progress(), 0, 1));
}

void BalanceWidget::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const PainterState saved(painter);
    const QRectF area = fitted(balanceSize, rect());
    painter.translate(area.topLeft());
    painter.scale(area.width() / balanceSize.width(), area.width() / balanceSize.width());
    painter.setOpacity(m_stale ? 0.3 : 1);

    painter.setPen(QPen(colours.line, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.line);
    painter.drawPolygon(QPolygonF({pivot, pivot + QPointF(40, 80), pivot + QPointF(-40, 80)}));
    paintArm(painter, -1, m_left);
    paintArm(painter, 1, m_right);

    const QRectF dial = centredAt(pivot, {48, 48});
    drawBox(painter, dial, 24, colours.surface, colourOf(m_verdict), 4);
    drawText(painter, dial, QStringList{"<", "?", "=", ">"}.at(static_cast<int>(m_verdict)),
             theme::Type::Title, colourOf(m_verdict));
}

void BalanceWidget::paintArm(QPainter& painter, int direction, const Basket& basket) const {
    const theme::Colours& colours = theme::colours();
    const QPointF end = pivot + direction * QPointF(armLength, -tilt());
    const QPointF pan = end - QPointF(0, 22);
    painter.setPen(QPen(colours.muted, 8, isIncomparable(m_verdict) ? Qt::DotLine : Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(end, pivot);
    painter.setPen(QPen(colours.muted, 8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(end, pan);
    painter.drawLine(pan - QPointF(84, 0), pan + QPointF(84, 0));
    drawBasket(painter, centredAt(pan - QPointF(0, 97), {200, 200}), basket);
    drawText(painter, centredAt(end + QPointF(0, 36), {250, 28}), qString(basket.describe()),
             theme::Type::Heading, colours.text);
}

} // namespace playbench
