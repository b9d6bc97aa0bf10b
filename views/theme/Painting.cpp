#include "views/theme/Painting.h"

#include <QCoreApplication>
#include <QStyle>
#include <QWidget>

#include <cmath>

namespace playbench {

PainterState::PainterState(QPainter& painter) : m_painter(painter) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void drawBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill,
             const QColor& border, qreal borderWidth) {
    const PainterState saved(painter);
    const qreal inset = border.isValid() ? borderWidth / 2 : 0;
    painter.setPen(border.isValid() ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawPanel(QWidget& widget, const QRegion& exposed, qreal radius, const QColor& fill,
               const QColor& border, int borderWidth) {
    QPainter painter(&widget);
    const QRect area = widget.rect();
    // Smoothing a long outline is slow, so only the corners are cut from a rounded box.
    QRegion straight = exposed;
    for (const Qt::Alignment side : {Qt::AlignLeft, Qt::AlignRight}) {
        for (const Qt::Alignment end : {Qt::AlignTop, Qt::AlignBottom}) {
            const auto square = [&](int size) {
                return QStyle::alignedRect(Qt::LeftToRight, side | end, {size, size}, area);
            };
            straight -= square(panelCorner);
            const PainterState saved(painter);
            painter.setClipRect(square(panelCorner));
            drawBox(painter, square(2 * panelCorner), radius, fill, border, borderWidth);
        }
    }
    // One rectangle at a time, since filling through a clip is slower.
    for (const QRect& part : straight) {
        painter.fillRect(part, fill);
    }
    for (const QRect& edge : straight - (area - (QMargins() + borderWidth))) {
        painter.fillRect(edge, border);
    }
}

void drawText(QPainter& painter, const QRectF& area, const QString& text, theme::Type type,
              const QColor& colour, int flags) {
    drawText(painter, area, text, theme::font(type), colour, flags);
}

void drawText(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
              const QColor& colour, int flags) {
    const PainterState saved(painter);
    painter.setFont(font);
    painter.setPen(colour);
    const bool wraps = (flags & Qt::TextWordWrap) != 0;
    painter.drawText(
        area, flags,
        wraps ? text
              : QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width()));
}

QFont fittingFont(const QString& text, qreal width, qreal smallest, qreal largest) {
    const qreal needed =
        QFontMetricsF(theme::font(theme::Type::Strong, largest)).horizontalAdvance(text) + 4;
    return theme::font(theme::Type::Strong,
                       std::clamp(std::floor(largest * width / needed), smallest, largest));
}

void drawPill(QPainter& painter, const QRectF& area, const QString& text, const QColor& ink,
              const QColor& fill) {
    const qreal width =
        QFontMetricsF(theme::font(theme::Type::Strong)).horizontalAdvance(text) + 2 * theme::grid;
    const QRectF pill = centredAt(area.center(), {std::min(width, area.width()), area.height()});
    drawBox(painter, pill, pill.height() / 2, fill);
    drawText(painter, pill.adjusted(3, 0, -3, 0), text, theme::Type::Strong, ink);
}

void drawArrow(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal width) {
    const PainterState saved(painter);
    painter.strokePath(path, QPen(colour, width));
    painter.translate(path.currentPosition());
    painter.rotate(-path.angleAtPercent(1));
    painter.scale(width, width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{1.2, 0}, {-3.5, 2.5}, {-3.5, -2.5}}));
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mixed = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()),
            mixed(from.blue(), to.blue())};
}

void fillGradient(QPainter& painter, const QRectF& area, const QColor& top, const QColor& bottom) {
    constexpr int bands = 80;
    const PainterState saved(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int band = 0; band < bands; ++band) {
        const qreal height = area.height() / bands;
        painter.fillRect(QRectF(area.left(), area.top() + band * height, area.width(), height + 1),
                         blend(top, bottom, static_cast<qreal>(band) / bands));
    }
}

void drawStars(QPainter& painter, const QRectF& sky) {
    for (int star = 1; star <= 70; ++star) {
        // Multiples of two irrational numbers scatter evenly, with no pattern to see.
        const QPointF place(std::fmod(star * 0.7548777, 1) * sky.width(),
                            std::fmod(star * 0.5698403, 1) * sky.height());
        const qreal side = 1.5 + star % 3 * 0.6;
        drawBox(painter, centredAt(sky.topLeft() + place, {side, side}), side,
                theme::faded(Qt::white, 0.3 + star % 4 * 0.15));
    }
}

int wrappedHeight(const QString& text, theme::Type type, int width) {
    const QFontMetricsF metrics(theme::font(type));
    return qCeil(metrics.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height() +
                 metrics.leading());
}

void setMagnification(QWidget& window, qreal factor) {
    window.setProperty("magnification", factor);
    // Widgets already drop their cached pictures when the colours change.
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        QEvent change(QEvent::PaletteChange);
        QCoreApplication::sendEvent(widget, &change);
    }
}

qreal magnificationOf(const QWidget& widget) {
    return std::max(1.0, widget.window()->property("magnification").toReal());
}

qreal pixelRatioOf(const QWidget& widget) {
    return widget.devicePixelRatio() * magnificationOf(widget);
}

QRectF centredAt(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF fitted(QSizeF shape, const QRectF& area) {
    return centredAt(area.center(), shape.scaled(area.size(), Qt::KeepAspectRatio));
}

qreal smoothStep(qreal progress, qreal from, qreal to) {
    const qreal share = std::clamp((progress - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

QPointF alongArch(QPointF from, QPointF to, qreal share, qreal height) {
    return from + (to - from) * share - QPointF(0, 4 * height * share * (1 - share));
}

} // namespace playbench
