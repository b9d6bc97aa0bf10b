#include "views/balloons/BalloonItems.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <QVariantAnimation>

namespace playbench {
namespace {

const QColor signInk(0x2b2140);
constexpr qreal signLine = 28;

QColor balloonColour(int number) {
    constexpr std::array<QRgb, 7> colours{0xe8434f, 0xffc531, 0x8a55e8, 0x35b36a,
                                          0xff8a2b, 0x2f6fe4, 0xf268b6};
    return colours.at(static_cast<std::size_t>(number) % colours.size());
}

} // namespace

BalloonItem::BalloonItem(int number) : m_number(number) {
    setZValue(number);
}

QRectF BalloonItem::boundingRect() const {
    return centredAt({}, {balloons::balloonWidth, balloons::balloonHeight});
}

void BalloonItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    art::draw(*painter, "sky/balloon", boundingRect(), balloonColour(m_number));
}

BurstItem::BurstItem(int number) : m_number(number) {
    auto* flight = new QVariantAnimation(this);
    flight->setStartValue(0.0);
    flight->setEndValue(1.0);
    flight->setDuration(320);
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
    painter->setPen(QPen(theme::faded(balloonColour(m_number), 1 - m_progress * m_progress), 4,
                         Qt::SolidLine, Qt::RoundCap));
    for (int shred = 0; shred < shreds; ++shred) {
        const qreal reach = 8 + m_progress * (shred % 2 == 0 ? 30 : 20);
        painter->drawLine(QLineF(reach, 0, reach + 9 * (1 - m_progress) + 1, 0));
        painter->rotate(360.0 / shreds);
    }
}

void SignItem::refresh() {
    const balloons::World& world = m_model->world();
    QStringList lines;
    if (inMainMenu(world)) {
        lines << QObject::tr("Click to Start Game");
        if (world.lastScore) {
            lines << QObject::tr("Last score: %1").arg(*world.lastScore)
                  << (m_model->isNewRecord() ? QObject::tr("High score: %1, a new record!")
                                             : QObject::tr("High score: %1"))
                         .arg(world.highScore);
        } else {
            lines << QObject::tr("Pop all you can in 20 seconds.");
        }
    } else if (m_model->isPaused()) {
        lines << QObject::tr("Paused") << QObject::tr("Click, or press P, to go on.");
    } else {
        lines << QObject::tr("Score: %1").arg(currentScore(world))
              << QObject::tr("Time: %1").arg(secondsLeft(world));
    }
    if (lines == m_lines) {
        return;
    }
    prepareGeometryChange();
    m_lines = lines;
    const bool playing = !inMainMenu(world) && !m_model->isPaused();
    m_area = playing ? QRectF(12, 12, 112, 2 * signLine + 8)
                     : centredAt({balloons::worldWidth / 2.0, 210},
                                 {360, 64 + signLine * static_cast<qreal>(lines.size())});
    update();
}

void SignItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    const balloons::World& world = m_model->world();
    if (!inMainMenu(world) && !m_model->isPaused()) {
        drawBox(*painter, m_area, theme::cardRadius, theme::faded(Qt::white, 0.7));
        const QRectF line(m_area.left() + 12, m_area.top() + 4, m_area.width() - 12, signLine);
        const QColor timeInk = secondsLeft(world) <= 3 ? QColor(0xc4202f) : signInk;
        drawText(*painter, line, m_lines[0], theme::Type::Heading, signInk, Qt::AlignVCenter);
        return drawText(*painter, line.translated(0, signLine), m_lines[1], theme::Type::Heading,
                        timeInk, Qt::AlignVCenter);
    }
    drawBox(*painter, m_area, 2 * theme::cardRadius, theme::faded(Qt::white, 0.92), signInk, 2);
    QRectF line(m_area.left(), m_area.top() + 24, m_area.width(), signLine + 8);
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        drawText(*painter, line, m_lines[i], i == 0 ? theme::Type::Title : theme::Type::Heading,
                 i == 0 ? signInk : QColor(0x5b5373));
        line.translate(0, i == 0 ? signLine + 8 : signLine);
    }
}

} // namespace playbench
