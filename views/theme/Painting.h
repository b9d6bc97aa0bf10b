#pragma once

#include "views/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace playbench {

/// Turns smoothing on, and puts the painter back as it was when it goes out of scope.
class PainterState {
public:
    explicit PainterState(QPainter& painter);
    PainterState(const PainterState&) = delete;
    PainterState& operator=(const PainterState&) = delete;
    ~PainterState() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

/// A rounded box wholly inside `area`. An invalid colour leaves out the fill or the border.
void drawBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill,
             const QColor& border = {}, qreal borderWidth = 1);

/// Outside squares of this size at its corners, a panel covers all that is behind it.
inline constexpr int panelCorner = 2 * theme::grid;

/// As drawBox, for an opaque box that is the whole of a widget, and quicker.
void drawPanel(QWidget& widget, const QRegion& exposed, qreal radius, const QColor& fill,
               const QColor& border, int borderWidth);

/// Plain text. Without Qt::TextWordWrap among the flags, it is cut short with "…" to fit.
void drawText(QPainter& painter, const QRectF& area, const QString& text, theme::Type type,
              const QColor& colour, int flags = Qt::AlignCenter);
void drawText(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
              const QColor& colour, int flags = Qt::AlignCenter);

/// Bold, and as large as fits in `width` between the two sizes.
QFont fittingFont(const QString& text, qreal width, qreal smallest, qreal largest);

/// Text in a pill of its own width, centred in `area`.
void drawPill(QPainter& painter, const QRectF& area, const QString& text, const QColor& ink,
              const QColor& fill);

/// A line with a head at its end.
void drawArrow(QPainter& painter, const QPainterPath& path, const QColor& colour,
               qreal width = 1.6);

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, qreal share);

/// A gradient from top to bottom, as plain bands, which Qt fills several times faster.
void fillGradient(QPainter& painter, const QRectF& area, const QColor& top, const QColor& bottom);

/// The same ones each time.
void drawStars(QPainter& painter, const QRectF& sky);

/// The height that `text` needs when wrapped to `width`.
int wrappedHeight(const QString& text, theme::Type type, int width);

/// Tells the widgets in `window` that they are drawn this much larger than they are laid out.
void setMagnification(QWidget& window, qreal factor);
qreal magnificationOf(const QWidget& widget);

/// How many pixels a cached picture needs for each of the widget's, to be sharp.
qreal pixelRatioOf(const QWidget& widget);

QRectF centredAt(QPointF centre, QSizeF size);

/// The largest rectangle of the proportions of `shape`, centred in `area`.
QRectF fitted(QSizeF shape, const QRectF& area);

/// 0 until `progress` reaches `from`, 1 from `to` on, and a smooth rise between.
qreal phase(qreal progress, qreal from, qreal to);

/// The way from `from` to `to`, along an arch of the given height.
QPointF alongArch(QPointF from, QPointF to, qreal share, qreal height);

} // namespace playbench
