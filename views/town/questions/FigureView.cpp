#include "views/town/questions/FigureView.h"

#include <QPainter>
#include <QPicture>

namespace playbench {
namespace {

/// Better off is always green, and worse off red and dashed.
std::function<QPen()> penOf(const SweepMeasure& measure) {
    return [key = measure.key, series = measure.preference.value_or(0)] {
        QPen pen = LinePlot::penOf(key == "worse_off" ? 1 : series);
        if (key == "better_off") {
            pen.setColor(theme::colours().good);
        } else if (key == "worse_off") {
            pen.setColor(theme::colours().danger);
        } else if (key == "settled" || key == "best_better_off") {
            pen.setStyle(Qt::DotLine);
        }
        pen.setWidth(3);
        return pen;
    };
}

QString valueText(const SweepAnswer::Series& series, std::size_t point) {
    const std::optional<Estimate>& value = series.values[point];
    return series.measure.title + ": " + (value ? meanText(*value) : "–");
}

} // namespace

FigureView::FigureView() {
    for (ThemedPlot* plot : std::initializer_list<ThemedPlot*>{m_bars, m_lines, m_map}) {
        plot->hideSaveButton();
        m_plots->addWidget(plot);
    }
    addTo(column(), {m_question, m_sentence, m_legend, {m_plots, 1}, m_settings});
    column()->setSpacing(theme::grid / 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void FigureView::showAnswer(const SweepAnswer& answer, const SweepSettings& sweep) {
    m_question->setText(answer.question);
    m_sentence->setText(answer.sentence);
    m_settings->setText(answer.settings);
    std::vector<Legend::Entry> key;
    key.reserve(answer.series.size());
    for (const SweepAnswer::Series& series : answer.series) {
        key.push_back({series.measure.title, penOf(series.measure)});
    }
    m_legend->setEntries(sweep.by || !answer.rows.empty() ? decltype(key)() : key);
    if (answer.series.empty() || !answer.rows.empty()) {
        showBarChart(answer);
    } else if (sweep.by) {
        showMap(answer.series.front(), sweep);
    } else {
        showLineChart(answer, sweep);
    }
}

void FigureView::showBarChart(const SweepAnswer& answer) {
    std::vector<BarPlot::Row> rows;
    for (const auto& [name, note] : answer.rows) {
        BarPlot::Row row{name, note};
        for (const SweepAnswer::Series& series : answer.series) {
            if (const std::optional<Estimate>& value = series.values[rows.size()]) {
                row.bars.push_back({value->mean, value->margin.value_or(0),
                                    series.text(value->mean) + ' ' + series.label(),
                                    penOf(series.measure)});
            }
        }
        rows.push_back(row);
    }
    m_bars->setAxisTitles(answer.unit, {});
    m_bars->setRows(std::move(rows));
    m_plots->setCurrentWidget(m_bars);
}

void FigureView::showLineChart(const SweepAnswer& answer, const SweepSettings& sweep) {
    LinePlot::Content content;
    QMap<double, QString> tips;
    for (const SweepAnswer::Series& series : answer.series) {
        LinePlot::Line& line = content.lines.emplace_back(
            LinePlot::Line{.dotted = true, .pen = penOf(series.measure)});
        for (std::size_t point = 0; point < series.values.size(); ++point) {
            if (const std::optional<Estimate>& value = series.values[point]) {
                line.x << static_cast<double>(sweep.valueAt(point));
                line.y << value->mean;
                line.labels << (answer.series.size() <= 2 ? series.text(value->mean) : QString());
                line.low << value->mean - value->margin.value_or(0);
                line.high << value->mean + value->margin.value_or(0);
                tips[line.x.back()] = tips.value(line.x.back(), pointText(sweep, point)) + '\n' +
                                      valueText(series, point);
            }
        }
    }
    content.describe = [tips, x = content.lines.front().x](qsizetype i) { return tips[x[i]]; };
    const auto first = static_cast<double>(sweep.axis.values.front());
    const double width = static_cast<double>(sweep.axis.values.back()) - first;
    content.fitRanges({first - 0.03 * width, 0, 1.03 * width, 0.01});
    content.ranges.setHeight(1.06 * content.ranges.height()); // room for the labels
    m_lines->setAxisTitles(sweep.axis.title(sweep.town.preferences()), answer.unit);
    m_lines->setContent(std::move(content));
    m_plots->setCurrentWidget(m_lines);
}

void FigureView::showMap(const SweepAnswer::Series& series, const SweepSettings& sweep) {
    HeatPlot::Content content{sweep.axis.valuesText(' ').split(' '),
                              sweep.by->valuesText(' ').split(' '),
                              {},
                              series.measure.title};
    for (std::size_t point = 0; const std::optional<Estimate>& value : series.values) {
        content.cells.push_back({value ? std::optional(value->mean) : std::nullopt,
                                 value ? series.text(value->mean) : QString(),
                                 pointText(sweep, point) + '\n' + valueText(series, point)});
        ++point;
    }
    m_map->setAxisTitles(sweep.axis.title(sweep.town.preferences()),
                         sweep.by->title(sweep.town.preferences()));
    m_map->setContent(std::move(content));
    m_plots->setCurrentWidget(m_map);
}

Picture FigureView::picture() const {
    constexpr QSize size(896, 370);
    const int keyHeight = m_legend->heightForWidth(size.width());
    const QPicture plot = static_cast<ThemedPlot*>(m_plots->currentWidget())
                              ->record(size - QSize(0, keyHeight), false);
    return {m_question->text(), m_settings->text(), size,
            [=, this](QPainter& painter) {
                m_legend->paint(painter, size.width());
                painter.drawPicture(0, keyHeight, plot);
            },
            m_sentence->text()};
}

} // namespace playbench
