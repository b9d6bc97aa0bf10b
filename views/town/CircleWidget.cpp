#include "views/town/CircleWidget.h"

#include "models/engine/text/Wording.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

#include <QPainterPath>

#include <cmath>

namespace playbench {
namespace {

constexpr qreal circleCaption = 38;

void drawCurvedArrow(QPainter& painter, const QRectF& ring, qreal fromDegrees, qreal toDegrees) {
    QPainterPath path;
    path.arcMoveTo(ring, fromDegrees);
    path.arcTo(ring, fromDegrees, toDegrees - fromDegrees);
    const QPointF tip = path.currentPosition();
    const qreal heading = path.angleAtPercent(0.96);
    for (const qreal barb : {150.0, -150.0}) {
        path.moveTo(tip);
        path.lineTo(tip + QLineF::fromPolar(12, heading + barb).p2());
    }
    painter.strokePath(path, QPen(theme::colours().accent, 3, Qt::SolidLine, Qt::RoundCap));
}

} // namespace

void CircleWidget::showCircle(TownModel::Run run, std::vector<Resident> kids) {
    m_run = std::move(run);
    m_kids = std::move(kids);
    update();
}

void CircleWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const PainterState saved(painter);
    const QRectF square = fitted({1, 1}, rect());
    const auto count = static_cast<qreal>(m_kids.size());
    const qreal side = square.width() * std::min(0.32, 1.5 / std::max(count, 1.0));
    const QRectF ring = square.adjusted(side / 2, side / 2, -side / 2, -side / 2);
    if (m_kids.empty()) {
        painter.setPen(QPen(theme::colours().line, 3, Qt::DotLine, Qt::RoundCap));
        painter.drawEllipse(ring);
        return;
    }
    const qreal pitch = 360 / count;
    const qreal clearance = std::min(0.45 * pitch, qRadiansToDegrees(1.45 * side / ring.width()));
    for (qreal degrees = 90; const Resident kid : m_kids) {
        drawCurvedArrow(painter, ring, degrees + pitch - clearance, degrees + clearance);
        const QPointF place = ring.center() + QLineF::fromPolar(ring.width() / 2, degrees).p2();
        paintKid(painter, kid, centredAt(place, {side, side}));
        degrees += pitch;
    }
}

void CircleWidget::paintKid(QPainter& painter, Resident kid, const QRectF& area) const {
    const Town& town = m_run->town();
    const bool captioned = area.height() > 2 * circleCaption;
    const QRectF pair = fitted({1.4, 1}, area.adjusted(0, 0, 0, captioned ? -circleCaption : 0));
    const qreal height = pair.height();
    drawKid(painter, {pair.topLeft(), QSizeF(height * 2 / 3, height)}, kid.index, Verdict::Equal);
    drawBasket(painter,
               {pair.bottomRight() - QPointF(0.75, 0.75) * height, QSizeF(0.75, 0.75) * height},
               town.basket(m_run->simulation().holdings().of(kid)));
    if (captioned) {
        const QRectF line(area.left(), pair.bottom(), area.width(), circleCaption / 2);
        drawText(painter, line, qString(town.nameOf(kid)), theme::Type::Strong,
                 theme::colours().text);
        drawText(painter, line.translated(0, line.height()),
                 qString(town.preferenceOf(kid.index).name), theme::Type::Body,
                 theme::colours().muted);
    }
}

} // namespace playbench
