#pragma once

#include "views/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace playbench {

/// Saves a painter's state and turns antialiasing on. The destructor restores the state.
class PainterState {
public:
    explicit PainterState(QPainter& painter);
    PainterState(const PainterState&) = delete;
    PainterState& operator=(const PainterState&) = delete;
    ~PainterState() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

/// Draws a rounded box wholly inside `area`. An invalid colour leaves out the fill or the border.
void drawBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill,
             const QColor& border = {}, qreal borderWidth = 1);

/// The side of the corner squares in drawPanel(). Everything outside those squares is opaque.
inline constexpr int panelCorner = 2 * theme::grid;

/// Fills a whole widget with an opaque rounded box. It is faster than drawBox().
void drawPanel(QWidget& widget, const QRegion& exposed, qreal radius, const QColor& fill,
               const QColor& border, int borderWidth);

/// Draws plain text. Unless `flags` has Qt::TextWordWrap, long text is elided with "…".
void drawText(QPainter& painter, const QRectF& area, const QString& text, theme::Type type,
              const QColor& colour, int flags = Qt::AlignCenter);
void drawText(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
              const QColor& colour, int flags = Qt::AlignCenter);

/// Returns the largest bold font, from `smallest` to `largest` pixels, in which `text` fits
/// `width`.
QFont fittingFont(const QString& text, qreal width, qreal smallest, qreal largest);

/// Draws text on a pill shape that is as wide as the text, centred in `area`.
void drawPill(QPainter& painter, const QRectF& area, const QString& text, const QColor& ink,
              const QColor& fill);

/// Draws `path` with an arrowhead at its end.
void drawArrow(QPainter& painter, const QPainterPath& path, const QColor& colour,
               qreal width = 1.6);

/// Interpolates between two colours. A `share` of 0 gives `from`, and 1 gives `to`.
QColor blend(const QColor& from, const QColor& to, qreal share);

/// Fills `area` with a vertical gradient of solid bands, which is several times faster in Qt.
void fillGradient(QPainter& painter, const QRectF& area, const QColor& top, const QColor& bottom);

/// Draws stars across `sky`, always in the same places.
void drawStars(QPainter& painter, const QRectF& sky);

/// Returns the height that `text` needs when wrapped to `width`.
int wrappedHeight(const QString& text, theme::Type type, int width);

/// Tells the widgets in `window` that they are drawn this much larger than they are laid out.
void setMagnification(QWidget& window, qreal factor);

/// Returns the factor that setMagnification() gave the widget's window, or 1.
qreal magnificationOf(const QWidget& widget);

/// Returns the pixel ratio that a widget's cached pixmap needs to be sharp, even when magnified.
qreal pixelRatioOf(const QWidget& widget);

QRectF centredAt(QPointF centre, QSizeF size);

/// Returns the largest rectangle with the proportions of `shape`, centred in `area`.
QRectF fitted(QSizeF shape, const QRectF& area);

/// Returns 0 until `progress` reaches `from`, 1 from `to` on, and a smooth rise in between.
qreal smoothStep(qreal progress, qreal from, qreal to);

/// Returns the point `share` (0 to 1) of the way from `from` to `to`, along an arch of this height.
QPointF alongArch(QPointF from, QPointF to, qreal share, qreal height);

} // namespace playbench
