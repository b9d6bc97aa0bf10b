#include "views/balloons/BalloonItems.h"

#include "views/scores/Confetti.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <QVariantAnimation>

namespace playbench {

BalloonItem::BalloonItem(int number) : m_number(number) {
    setZValue(number);
}

QRectF BalloonItem::boundingRect() const {
    return centredAt({}, {balloons::balloonWidth, balloons::balloonHeight});
}

void BalloonItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    art::draw(*painter, "sky/balloon", boundingRect(), partyColour(m_number));
}

BurstItem::BurstItem(int number) : m_number(number) {
    auto* flight = new QVariantAnimation(this);
    flight->setStartValue(0.0);
    flight->setEndValue(1.0);
    flight->setDuration(420);
    flight->setEasingCurve(QEasingCurve::OutQuad);
    connect(flight, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_progress = progress.toReal();
        update();
    });
    connect(flight, &QVariantAnimation::finished, this, &QObject::deleteLater);
    flight->start();
}

QRectF BurstItem::boundingRect() const {
    return centredAt({}, {96, 96});
}

void BurstItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* /*widget*/) {
    constexpr int shreds = 10;
    const PainterState saved(*painter);
    painter->setPen(QPen(theme::faded(partyColour(m_number), 1 - m_progress * m_progress), 4,
                         Qt::SolidLine, Qt::RoundCap));
    for (int shred = 0; shred < shreds; ++shred) {
        const qreal reach = 8 + m_progress * (shred % 2 == 0 ? 30 : 20);
        painter->drawLine(QLineF(reach, 0, reach + 9 * (1 - m_progress) + 1, 0));
        painter->rotate(360.0 / shreds);
    }
    painter->setOpacity(1 - smoothStep(m_progress, 0.7, 1));
    drawText(*painter, centredAt({0, -10 * m_progress}, {40, 24}), "+1", theme::Type::Heading,
             theme::colours().text);
}

CountdownItem::CountdownItem(const BalloonModel* model) : m_model(model) {
    setPen(Qt::NoPen);
    setBrush(QColor(0xff5a66));
    setPos(balloons::worldWidth / 2.0, 210);
    setZValue(-1);
}

void CountdownItem::refresh() {
    setVisible(m_model->isNearlyOver());
    if (!isVisible()) {
        return;
    }
    if (const int digit = secondsLeft(m_model->world()); std::exchange(m_digit, digit) != digit) {
        QFont font = theme::font(theme::Type::Title);
        font.setPixelSize(220);
        QPainterPath outline;
        outline.addText(0, 0, font, QString::number(digit));
        setPath(outline.translated(-outline.boundingRect().center()));
    }
    const qreal shareOfSecond = static_cast<qreal>(m_model->played().count() % 1000) / 1000;
    setScale(0.85 + 0.15 * smoothStep(shareOfSecond, 0, 0.25));
    setOpacity(0.8 - 0.5 * shareOfSecond);
}

} // namespace playbench
