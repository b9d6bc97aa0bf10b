#include "views/plots/ThemedPlot.h"

#include "views/page/Page.h"
#include "views/page/SavePicture.h"
#include "views/theme/Painting.h"

#include <QPicture>
#include <qcustomplot.h>

namespace playbench {
namespace {

constexpr QSize savedPlotSize(800, 500);

} // namespace

ThemedPlot::ThemedPlot(const QString& name, const QString& xTitle, const QString& yTitle)
    : m_title(name), m_plot(new QCustomPlot),
      m_problem(makeLabel({}, theme::Type::Body, Tone::Danger)),
      m_save(makeIconButton("save", tr("Save %1 as PNG or SVG").arg(name.toLower()))) {
    setAccessibleName(name);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setMinimumSize(theme::grid, theme::grid); // QCustomPlot cannot paint at size 0.
    m_plot->setLocale(QLocale(QLocale::English));
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phCacheLabels, false); // Cached labels have coloured fringes.
    setAxisTitles(xTitle, yTitle);
    m_plot->axisRect()->setMinimumMargins({0, theme::grid, 3 * theme::grid, 0});
    connect(m_plot, &QCustomPlot::mouseMove, this, &ThemedPlot::hover);

    // The corner beside the axis title is the one place that no data can reach.
    m_save->setAutoRaise(true);
    m_save->setFixedSize(22, 22);
    connect(m_save, &QToolButton::clicked, this, &ThemedPlot::askAndSave);

    auto* whole = new QGridLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_plot, 0, 0);
    whole->addWidget(m_save, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    whole->addWidget(m_problem, 1, 0);
    whole->setRowStretch(0, 1);
    m_problem->hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ThemedPlot::styleAxis(QCPAxis& axis) {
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

void ThemedPlot::setAxisTitles(const QString& xTitle, const QString& yTitle) {
    m_plot->xAxis->setLabel(xTitle);
    m_plot->yAxis->setLabel(yTitle);
}

void ThemedPlot::hideSaveButton() {
    m_save->hide();
}

QPicture ThemedPlot::record(QSize size, bool withLegend) {
    QPicture recorded;
    redraw();
    if (withLegend) {
        addLegend();
    }
    {
        QCPPainter painter(&recorded);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNonCosmetic);
        m_plot->toPainter(&painter, size.width(), size.height());
    }
    redraw();
    return recorded;
}

void ThemedPlot::save(const QString& path) {
    const QPicture recorded = record(savedPlotSize, true);
    savePicture(path, {m_title, Page::settingsTextFor(*this), savedPlotSize,
                       [&](QPainter& painter) { painter.drawPicture(0, 0, recorded); }});
}

void ThemedPlot::addLegend() {
    QCPLegend& key = *m_plot->legend;
    key.setFont(theme::font(theme::Type::Body));
    key.setTextColor(theme::colours().text);
    key.setBrush(theme::faded(theme::colours().surface, 0.8));
    key.setBorderPen(QPen(theme::colours().line));
    for (int i = 0; i < m_plot->plottableCount(); ++i) {
        if (!m_plot->plottable(i)->name().isEmpty()) {
            m_plot->plottable(i)->addToLegend();
        }
    }
    key.setVisible(key.itemCount() > 0);
}

void ThemedPlot::askAndSave() {
    setTextOrHide(m_problem, askAndSavePicture(this, accessibleName(),
                                               std::bind_front(&ThemedPlot::save, this)));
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
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        redraw();
        m_plot->replot(QCustomPlot::rpQueuedRefresh); // A picture may be taken at once.
    }
}

void ThemedPlot::redraw() {
    m_plot->setBufferDevicePixelRatio(pixelRatioOf(*this)); // The ratio depends on the screen.
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->legend->setVisible(false);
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
