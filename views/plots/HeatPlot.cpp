#include "views/plots/HeatPlot.h"

#include "views/theme/Painting.h"

#include <qcustomplot.h>

namespace playbench {
namespace {

void labelCells(QCPAxis& axis, const QStringList& labels) {
    constexpr qsizetype mostLabels = 12;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype i = 0; i < labels.size(); i += 1 + (labels.size() - 1) / mostLabels) {
        ticker->addTick(static_cast<double>(i), labels[i]);
    }
    axis.setTicker(ticker);
    axis.setRange(-0.5, static_cast<double>(labels.size()) - 0.5);
    axis.grid()->setVisible(false);
}

} // namespace

HeatPlot::HeatPlot(const QString& name)
    : ThemedPlot(name, {}, {}), m_scale(new QCPColorScale(&plot())) {
    plot().plotLayout()->addElement(0, 1, m_scale);
    auto* sameHeight = new QCPMarginGroup(&plot());
    plot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, sameHeight);
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, sameHeight);
}

void HeatPlot::setContent(Content content) {
    m_content = std::move(content);
    invalidate();
}

void HeatPlot::populate() {
    constexpr std::size_t maxCellsWithText = 130;
    const theme::Colours& colours = theme::colours();
    const auto columns = static_cast<int>(m_content.columns.size());
    const auto rows = static_cast<int>(m_content.rows.size());
    if (m_content.cells.empty()) {
        return;
    }
    labelCells(*plot().xAxis, m_content.columns);
    labelCells(*plot().yAxis, m_content.rows);

    // QCPColorMap cannot size a single column or row, so each cell is made of 2 x 2 map cells.
    auto* map = new QCPColorMap(plot().xAxis, plot().yAxis);
    map->setName({});
    map->setInterpolate(false);
    map->data()->setSize(2 * columns, 2 * rows);
    map->data()->setRange({-0.25, columns - 0.75}, {-0.25, rows - 0.75});
    std::optional<QCPRange> range;
    for (int part = 0; part < 4 * columns * rows; ++part) {
        const int x = part / (2 * rows);
        const int y = part % (2 * rows);
        const std::optional<double> value = m_content.cells.at(x / 2 * rows + y / 2).value;
        map->data()->setCell(x, y, value.value_or(0));
        map->data()->setAlpha(x, y, value ? 255 : 0);
        if (value) {
            range = range ? range->expanded(*value) : QCPRange(*value, *value);
        }
    }
    QCPRange shown = range.value_or(QCPRange(0, 1));
    shown.upper = std::max(shown.upper, shown.lower + 0.001);

    // Use one hue from pale to full, which stays readable with colour blindness or a projector.
    QCPColorGradient shades;
    shades.setColorStops({{0, blend(colours.surface, colours.accent, 0.1)}, {1, colours.accent}});
    map->setColorScale(m_scale);
    map->setGradient(shades);
    map->setDataRange(shown);
    styleAxis(*m_scale->axis());
    m_scale->setLabel(m_content.measure);
    for (int index = 0; index < columns * rows && m_content.cells.size() <= maxCellsWithText;
         ++index) {
        if (const auto value = m_content.cells.at(index).value) {
            addCellText(QPoint(index / rows, index % rows), m_content.cells.at(index).text,
                        shades.color(*value, shown));
        }
    }
}

void HeatPlot::addCellText(QPointF place, const QString& text, const QColor& fill) {
    auto* figure = new QCPItemText(&plot());
    figure->position->setCoords(place);
    figure->setFont(theme::font(theme::Type::Body));
    figure->setColor(qGray(fill.rgb()) > 135 ? QColor(0x241e36) : QColor(Qt::white));
    figure->setText(text);
}

QString HeatPlot::describe(QPointF point) const {
    const QPoint cell = point.toPoint();
    return QRect(0, 0, m_content.columns.size(), m_content.rows.size()).contains(cell)
               ? m_content.cells.at(cell.x() * m_content.rows.size() + cell.y()).toolTip
               : QString();
}

} // namespace playbench
