#include "views/plots/BarPlot.h"

#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace playbench {
namespace {

QCPItemText* addText(QCustomPlot& plot, const QString& text, theme::Type type,
                     const QColor& colour) {
    auto* item = new QCPItemText(&plot);
    item->setClipToAxisRect(false);
    item->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    item->setPadding({0, 0, theme::grid, 0});
    item->setFont(theme::font(type));
    item->setColor(colour);
    item->setText(text);
    return item;
}

} // namespace

void BarPlot::setRows(std::vector<Row> rows) {
    m_rows = std::move(rows);
    invalidate();
}

/// Each row takes a line for its name, and one for each bar.
void BarPlot::populate() {
    constexpr double gap = 0.4;
    QCPRange values(0, 0);
    double textRoom = 0; // The room for labels, as a fraction of the bars' range.
    double place = 0;
    for (const Row& row : m_rows) {
        QCPItemText* name = addText(plot(), row.name, theme::Type::Strong, theme::colours().text);
        name->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        name->position->setCoords(0.005, place++);
        addText(plot(), row.note, theme::Type::Body, theme::colours().muted)
            ->position->setParentAnchor(name->right);
        for (const Bar& bar : row.bars) {
            addBar(bar, place++);
            textRoom = std::max(textRoom, 0.016 * static_cast<double>(bar.text.size()));
            values.expand(QCPRange(bar.value - bar.margin, bar.value + bar.margin));
        }
        place += gap;
    }
    plot().xAxis->setRange(values.lower, values.upper + std::max(textRoom * values.size(), 0.001));
    plot().xAxis->setVisible(!m_rows.empty());
    plot().yAxis->setVisible(false);
    plot().yAxis->grid()->setVisible(false);
    plot().yAxis->setRangeReversed(true);
    plot().yAxis->setRange(-0.6, std::max(place, 6.0) - gap - 0.3);
}

void BarPlot::addBar(const Bar& bar, double place) {
    auto* box = new QCPBars(plot().yAxis, plot().xAxis);
    box->addData(place, bar.value);
    box->setWidth(0.85);
    box->setPen(Qt::NoPen);
    box->setBrush(bar.pen().color());
    auto* interval = new QCPErrorBars(plot().yAxis, plot().xAxis);
    interval->setDataPlottable(box);
    interval->setData({bar.margin});
    interval->setSymbolGap(0);
    interval->setPen(QPen(theme::colours().text, 1.2));
    QCPItemText* text = addText(plot(), bar.text, theme::Type::Strong, bar.pen().color());
    text->setPadding({theme::grid, 0, 0, 0});
    text->position->setCoords(std::max(0.0, bar.value + bar.margin), place);
}

} // namespace playbench
