#include "views/balloons/FrameItem.h"

#include "rules/balloons/World.h"
#include "views/theme/Painting.h"

#include <QPainterPath>

namespace playbench {
namespace {

constexpr QRectF studentsWorld(0, 0, balloons::worldWidth, balloons::worldHeight);

QPainterPath pathOf(const BalloonFrame::Polygons& polygons) {
    QPainterPath path;
    for (const QList<QPointF>& points : polygons) {
        path.addPolygon(QPolygonF(points));
    }
    return path;
}

/// Draws text scaled to the box that the student's code laid out, whichever fonts are installed.
void paintFittedText(QPainter& painter, const BalloonFrame::Shape& shape) {
    enum Part { Size, Style, Alignment, Family };
    constexpr int drawnSize = 32;
    const QStringList lines = shape.text.split('\n');
    const QString family = shape.font.value(Family).toLower();
    QFont font = family == "serif"
                     ? QFont("serif")
                     : theme::font(family == "monospaced" ? theme::Type::Code : theme::Type::Body);
    font.setPixelSize(drawnSize);
    font.setBold(shape.font.value(Style).endsWith("BOLD"));
    font.setItalic(shape.font.value(Style).startsWith("ITALIC"));
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    qreal widest = 1;
    for (const QString& line : lines) {
        widest = std::max(widest, metrics.horizontalAdvance(line));
    }
    const QString alignment = shape.font.value(Alignment);
    painter.translate(shape.box.topLeft());
    painter.scale(shape.box.width() / widest,
                  shape.box.height() / (metrics.height() * static_cast<qreal>(lines.size())));
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(shape.argb));
    for (qreal top = 0; const QString& line : lines) {
        const qreal spare = widest - metrics.horizontalAdvance(line);
        qreal left = 0;
        if (alignment == "RIGHT") {
            left = spare;
        } else if (alignment == "CENTER") {
            left = spare / 2;
        }
        painter.drawText(QPointF(left, top + metrics.ascent()), line);
        top += metrics.height();
    }
}

/// Strokes a path with a white border, so that it shows on any background.
void strokeWithBorder(QPainter& painter, const QPainterPath& path, const QColor& colour,
                      qreal width) {
    painter.strokePath(path, QPen(Qt::white, width + 2));
    painter.strokePath(path, QPen(colour, width));
}

QPainterPath boxOfBalloon(QPointF centre) {
    QPainterPath path;
    path.addRect(centredAt(centre, {balloons::balloonWidth, balloons::balloonHeight}));
    path.addEllipse(centre, 1, 1);
    return path;
}

} // namespace

QRectF FrameItem::boundingRect() const {
    return studentsWorld;
}

void FrameItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* /*widget*/) {
    const auto& frame = m_game->frame();
    painter->fillRect(studentsWorld, frame ? QColor(Qt::white) : theme::colours().sunken);
    if (!frame) {
        return;
    }
    const PainterState saved(*painter);
    const QTransform toView = painter->worldTransform();
    std::optional<int> clip;
    for (const BalloonFrame::Shape& shape : frame->shapes) {
        if (std::exchange(clip, shape.clip) != shape.clip) {
            painter->setWorldTransform(toView);
            painter->setClipRect(studentsWorld);
            const QPainterPath path = pathOf(frame->clips.value(shape.clip));
            if (shape.clip >= 0 && !path.contains(studentsWorld.adjusted(1, 1, -1, -1))) {
                painter->setClipPath(path, Qt::IntersectClip);
            }
        }
        const auto& [a, b, c, d, x, y] = shape.transform;
        painter->setWorldTransform(QTransform(a, b, c, d, x, y) * toView);
        paintShape(*painter, shape);
    }
}

void FrameItem::paintShape(QPainter& painter, const BalloonFrame::Shape& shape) {
    const QColor colour = QColor::fromRgba(shape.argb);
    painter.setPen(shape.pen > 0 ? QPen(colour, shape.pen) : Qt::NoPen);
    painter.setBrush(shape.pen > 0 ? QBrush() : colour);
    switch (shape.kind) {
    case BalloonFrame::Shape::Kind::Rectangle:
        return painter.drawRect(shape.box);
    case BalloonFrame::Shape::Kind::Ellipse:
        return painter.drawEllipse(shape.box);
    case BalloonFrame::Shape::Kind::Path:
        return painter.drawPath(pathOf(shape.path));
    case BalloonFrame::Shape::Kind::Text:
        return paintFittedText(painter, shape);
    case BalloonFrame::Shape::Kind::Picture:
        if (const QImage& picture = pictureAt(shape.text); !picture.isNull()) {
            return painter.drawImage(shape.box, picture);
        }
        painter.fillRect(shape.box, QBrush(Qt::gray, Qt::DiagCrossPattern));
    }
}

/// Returns the decoded picture from a cache, or a null image if Qt cannot read it.
const QImage& FrameItem::pictureAt(const QString& path) {
    if (!m_files.isSharedWith(m_game->pictureFiles())) {
        m_files = m_game->pictureFiles();
        m_pictures.clear();
    }
    if (!m_pictures.contains(path)) {
        m_pictures[path] = QImage::fromData(m_files.value(path));
    }
    return m_pictures[path];
}

QRectF PositionsItem::boundingRect() const {
    return studentsWorld;
}

void PositionsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                          QWidget* /*widget*/) {
    const QColor ink(0x2b2140);
    const QColor alarm(0xc81e3c);
    if (!m_game->frame()) {
        return;
    }
    const PainterState saved(*painter);
    painter->setClipRect(studentsWorld);
    for (const QPointF centre : m_game->frame()->balloons) {
        strokeWithBorder(*painter, boxOfBalloon(centre), ink, 1);
    }
    if (const auto centre = m_game->balloonAtFault()) {
        // If the balloon is out of sight, draw the ring at the nearest edge.
        QPainterPath ring;
        ring.addEllipse({std::clamp(centre->x(), 0.0, studentsWorld.width()),
                         std::clamp(centre->y(), 0.0, studentsWorld.height())},
                        36, 36);
        strokeWithBorder(*painter, ring, alarm, 3);
        strokeWithBorder(*painter, boxOfBalloon(*centre), alarm, 1); // it may have been popped
    }
    if (const auto click = m_game->click()) {
        QPainterPath cross;
        for (const QPointF arm : {QPointF(9, 9), QPointF(9, -9)}) {
            cross.moveTo(click->point - arm);
            cross.lineTo(click->point + arm);
        }
        strokeWithBorder(*painter, cross, ink, 2);
        const QPointF label(std::clamp(click->point.x(), 50.0, studentsWorld.width() - 50),
                            click->point.y() + (click->point.y() > 70 ? -52 : 52));
        drawPill(*painter, centredAt(label, {92, 24}),
                 QObject::tr("score %1%2").arg(click->scored < 0 ? "" : "+").arg(click->scored),
                 Qt::white, ink);
    }
}

} // namespace playbench
