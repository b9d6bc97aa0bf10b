#include "views/widgets/ThemedPlot.h"

#include "views/widgets/Controls.h"

#include <qcustomplot.h>

namespace playbench {
namespace {

void styleAxis(QCPAxis& axis) {
    const theme::Colours& colours = theme::colours();
    axis.setBasePen(QPen(colours.line));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(theme::font(theme::Type::Body));
    axis.setTickLabelColor(colours.muted);
    axis.setLabelFont(theme::font(theme::Type::Body));
    axis.setLabelColor(colours.muted);
    axis.setLabelPadding(2);
    axis.setPadding(0);
    axis.grid()->setPen(QPen(colours.sunken));
    axis.grid()->setZeroLinePen(QPen(colours.line));
}

} // namespace

ThemedPlot::ThemedPlot(const QString& name, const QString& xTitle, const QString& yTitle)
    : m_plot(new QCustomPlot) {
    setAccessibleName(name);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale(QLocale::English));
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phCacheLabels, false); // cached labels have coloured fringes
    m_plot->xAxis->setLabel(xTitle);
    m_plot->yAxis->setLabel(yTitle);
    m_plot->axisRect()->setMinimumMargins({0, theme::grid, 3 * theme::grid, 0});
    connect(m_plot, &QCustomPlot::mouseMove, this, &ThemedPlot::hover);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_plot);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ThemedPlot::invalidate() {
    if (isVisible()) {
        redraw();
    }
}

void ThemedPlot::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void ThemedPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

void ThemedPlot::redraw() {
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(theme::colours().surface);
    styleAxis(*m_plot->xAxis);
    styleAxis(*m_plot->yAxis);
    populate();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ThemedPlot::hover(const QMouseEvent* event) {
    const QPointF pixel = event->position();
    const QString text = m_plot->axisRect()->rect().contains(pixel.toPoint())
                             ? describe({m_plot->xAxis->pixelToCoord(pixel.x()),
                                         m_plot->yAxis->pixelToCoord(pixel.y())})
                             : QString();
    QToolTip::showText(event->globalPosition().toPoint(),
                       text.isEmpty() ? text : plainToolTip(text), this);
}

} // namespace playbench
