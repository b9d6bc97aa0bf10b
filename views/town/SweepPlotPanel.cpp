#include "views/town/SweepPlotPanel.h"

#include "models/engine/text/Wording.h"
#include "models/support/SettingsStore.h"
#include "views/widgets/Controls.h"

namespace playbench {

SweepPlotPanel::SweepPlotPanel(const SweepModel* sweep) : m_sweep(sweep) {
    m_measure->setAccessibleName(tr("Measure"));
    for (const SweepMeasure& measure : std::span(sweepMeasures()).first(wholeTownMeasures)) {
        m_measure->addItem(qString(measure.title));
    }
    m_measure->addItem(tr("Change, by preference"));

    m_measure->setCurrentText(SettingsStore::value("experiments/measure").toString());
    connect(m_measure, &QComboBox::currentTextChanged, this,
            [](const QString& title) { SettingsStore::setValue("experiments/measure", title); });

    auto* header = new QHBoxLayout;
    header->addWidget(m_measure);
    header->addWidget(makeLabel(tr("The mean of the replicates, in its 95% interval."),
                                theme::Type::Body, Tone::Muted),
                      1);
    column()->addLayout(header);
    column()->addWidget(m_plot, 1);
    column()->addWidget(m_legend);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &SweepPlotPanel::showSweep);
    connect(sweep, &SweepModel::progressed, this, &SweepPlotPanel::showSweep);
}

void SweepPlotPanel::showSweep() {
    const SweepSettings& settings = m_sweep->settings();
    if (!isVisible() || settings.values.empty()) {
        return;
    }
    const auto choice = static_cast<std::size_t>(m_measure->currentIndex());
    const bool byPreference = choice == wholeTownMeasures;
    const auto measures =
        std::span(sweepMeasures()).subspan(choice, byPreference ? std::dynamic_extent : 1);

    LinePlot::Content content;
    std::vector<Legend::Entry> key;
    QMap<double, QString> tips;
    for (int series = 0; const SweepMeasure& measure : measures) {
        LinePlot::Line line{.series = series++, .dotted = true};
        for (const SweepPoint& point : sweepPoints(settings, m_sweep->runs(), measure)) {
            line.x << static_cast<double>(point.value);
            line.y << point.mean;
            line.low << point.mean - point.margin.value_or(0);
            line.high << point.mean + point.margin.value_or(0);
            tips[line.x.back()] +=
                tr("\n%1: %2 over %3")
                    .arg(qString(measure.title), meanText(point), countText(point.runs, "run"));
        }
        if (byPreference) {
            line.name = qString(measure.title);
            key.push_back({line.name, std::bind_front(LinePlot::penOf, line.series)});
        }
        content.lines.push_back(line);
    }
    // The plot asks about the points of its first line, so that is the one with the most.
    std::ranges::stable_sort(content.lines, std::greater(),
                             [](const LinePlot::Line& line) { return line.x.size(); });
    content.describe = [tips, x = content.lines.front().x,
                        title = m_sweep->variedTitle()](qsizetype i) {
        return title + ": " + countText(static_cast<std::uint64_t>(x[i])) + tips[x[i]];
    };
    const auto first = static_cast<double>(settings.values.front());
    const double width = std::max(1.0, static_cast<double>(settings.values.back()) - first);
    content.fitRanges(
        {first - 0.02 * width, content.lines.front().y.value(0) - 0.01, 1.02 * width, 0.02});
    m_plot->setAxisTitles(m_sweep->variedTitle(), m_measure->currentText());
    m_plot->setContent(std::move(content));
    m_legend->setEntries(std::move(key));
}

} // namespace playbench
