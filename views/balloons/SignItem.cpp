#include "views/balloons/SignItem.h"

#include "models/scores/ScoreText.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr qreal signLine = 28;
constexpr qreal signCup = 72;

} // namespace

SignItem::SignItem(const BalloonModel* model) : m_model(model) {
    setCacheMode(DeviceCoordinateCache); // balloons pass behind it on every frame
}

void SignItem::refresh() {
    const QStringList before = std::exchange(m_lines, currentLines());
    if (const QRectF area = currentArea(); area != m_area || before != m_lines) {
        prepareGeometryChange();
        m_area = area;
        update();
    }
}

void SignItem::makeRoomForScores(bool room) {
    m_besideScores = room;
    refresh();
}

void SignItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    if (m_model->isRunning()) {
        paintScoreAndTime(*painter);
    } else {
        paintBoard(*painter);
    }
}

QStringList SignItem::currentLines() const {
    const balloons::World& world = m_model->world();
    const QString score = QObject::tr("Score: %1").arg(currentScore(world));
    const QString time = QObject::tr("Time: %1").arg(secondsLeft(world));
    if (m_model->isRunning()) {
        return {score, time};
    }
    if (m_model->isPaused()) {
        return {QObject::tr("Paused"), score + ", " + time,
                QObject::tr("Click, or press P, to continue")};
    }
    QStringList lines{QObject::tr("Click to Start Game")};
    if (world.lastScore) {
        lines << QObject::tr("Last score: %1").arg(*world.lastScore);
        if (world.presses > 0) {
            lines << QObject::tr("Accuracy: %1 (%2 of %3)")
                         .arg(accuracyText({{}, *world.lastScore, world.presses}))
                         .arg(*world.lastScore)
                         .arg(world.presses);
        }
    } else {
        lines << QObject::tr("Pop all you can in 20 seconds");
    }
    if (world.lastScore || world.highScore > 0) {
        lines << (m_model->isNewRecord() ? QObject::tr("High score: %1, a new record!")
                                         : QObject::tr("High score: %1"))
                     .arg(world.highScore);
    }
    return lines;
}

QRectF SignItem::currentArea() const {
    if (m_model->isRunning()) {
        return {12, 12, 120, 2 * signLine + 8};
    }
    const qreal height =
        56 + signLine * static_cast<qreal>(m_lines.size()) + (m_model->isNewRecord() ? signCup : 0);
    return centredAt(m_besideScores ? QPointF(315, 280) : QPointF(balloons::worldWidth / 2.0, 225),
                     {300, height});
}

void SignItem::paintScoreAndTime(QPainter& painter) const {
    const theme::Colours& colours = theme::colours();
    // See-through, since balloons pass behind it and can be popped there.
    drawBox(painter, m_area, theme::cardRadius, theme::faded(colours.surface, 0.7));
    const QRectF score(m_area.left() + 12, m_area.top() + 4, m_area.width() - 24, signLine);
    const QRectF time = score.translated(0, signLine);
    const bool warns = m_model->isNearlyOver();
    if (warns) {
        drawBox(painter, time.adjusted(-8, 0, 8, 0), theme::controlRadius, colours.danger);
    }
    drawText(painter, score, m_lines[0], theme::Type::Heading, colours.text, Qt::AlignVCenter);
    drawText(painter, time, m_lines[1], theme::Type::Heading,
             warns ? colours.surface : colours.text, Qt::AlignVCenter);
}

void SignItem::paintBoard(QPainter& painter) const {
    const theme::Colours& colours = theme::colours();
    const bool record = m_model->isNewRecord();
    drawBox(painter, m_area, theme::cardRadius, colours.surface,
            record ? QColor(0xf5b422) : colours.line, record ? 4 : 1);
    QRectF line(m_area.left(), m_area.top() + 20, m_area.width(), signLine + 8);
    if (record) {
        art::draw(painter, "cards/cup",
                  {line.center().x() - signCup / 2, line.top(), signCup, signCup});
        line.translate(0, signCup);
    }
    drawText(painter, line, m_lines[0], theme::Type::Title, colours.text);
    line.translate(0, 8);
    for (qsizetype i = 1; i < m_lines.size(); ++i) {
        line.translate(0, signLine);
        drawText(painter, line, m_lines[i], theme::Type::Heading,
                 record && i == m_lines.size() - 1 ? colours.accent : colours.muted);
    }
}

} // namespace playbench
