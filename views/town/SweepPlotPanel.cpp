#include "views/town/SweepPlotPanel.h"

#include "models/engine/text/Wording.h"
#include "models/support/SettingsStore.h"

namespace playbench {
namespace {

constexpr auto measureKey = "experiments/measure";

QString titleOf(const SweepMeasure& measure) {
    return measure.preference
               ? SweepPlotPanel::tr("Change, for %1 kids").arg(qString(measure.title))
               : qString(measure.title);
}

QString estimateText(const SweepMeasure& measure, const Estimate& estimate) {
    return SweepPlotPanel::tr("%1: %2 over %3")
        .arg(qString(measure.title), meanText(estimate), countText(estimate.runs, "run"));
}

} // namespace

SweepPlotPanel::SweepPlotPanel(const SweepModel* sweep) : m_sweep(sweep) {
    m_measure->setAccessibleName(tr("Measure"));
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* header = new QHBoxLayout;
    header->addWidget(m_measure);
    header->addWidget(m_note, 1);
    column()->addLayout(header);
    column()->addWidget(m_plot, 1);
    column()->addWidget(m_heat, 1);
    column()->addWidget(m_legend);
    m_heat->hide();
    connect(m_measure, &QComboBox::currentTextChanged, this, [this](const QString& title) {
        SettingsStore::setValue(measureKey, title);
        showSweep();
    });
    connect(sweep, &SweepModel::modelReset, this, &SweepPlotPanel::listMeasures);
    connect(sweep, &SweepModel::progressed, this,
            [this] { m_sweep->isRunning() ? m_redraw.request() : m_redraw.actNow(); });
    listMeasures();
}

/// Lines can show every preference at once, and a map only one.
void SweepPlotPanel::listMeasures() {
    const QString chosen = m_measure->count() > 0 ? m_measure->currentText()
                                                  : SettingsStore::value(measureKey).toString();
    const QSignalBlocker notTheUser(m_measure);
    m_measure->clear();
    for (const SweepMeasure& measure : sweepMeasures(m_sweep->settings().town.preferences())) {
        if (!measure.preference || m_sweep->settings().by) {
            m_measure->addItem(titleOf(measure));
        }
    }
    if (!m_sweep->settings().by) {
        m_measure->addItem(tr("Change, by preference"));
    }
    m_measure->setCurrentText(chosen);
}

std::vector<SweepMeasure> SweepPlotPanel::chosenMeasures() const {
    std::vector<SweepMeasure> measures = sweepMeasures(m_sweep->settings().town.preferences());
    const bool byPreference = m_measure->currentText() == tr("Change, by preference");
    std::erase_if(measures, [&](const SweepMeasure& measure) {
        return byPreference ? !measure.preference : titleOf(measure) != m_measure->currentText();
    });
    return measures;
}

void SweepPlotPanel::showSweep() {
    const SweepSettings& settings = m_sweep->settings();
    if (!isVisible() || settings.axis.values.empty()) {
        return;
    }
    m_plot->setHidden(settings.by.has_value());
    m_legend->setHidden(settings.by.has_value());
    m_heat->setVisible(settings.by.has_value());
    const std::vector<SweepMeasure> measures = chosenMeasures();
    settings.by ? showHeat(measures.front()) : showLines(measures);
    const auto points = sweepPoints(settings, m_sweep->runs(), measures.front());
    const bool isEmpty =
        measures.size() == 1 && !m_sweep->isRunning() &&
        std::ranges::none_of(points, [](const auto& point) { return point.has_value(); });
    m_note->setText(isEmpty ? tr("No run has this measure.")
                    : settings.by
                        ? tr("The mean of the replicates. Point at a cell for its 95% interval.")
                        : tr("The mean of the replicates, in its 95% interval."));
}

void SweepPlotPanel::showHeat(const SweepMeasure& measure) {
    const SweepSettings& settings = m_sweep->settings();
    const QString across = settings.axis.title(settings.town.preferences());
    const QString up = settings.by->title(settings.town.preferences());
    HeatPlot::Content content{{}, {}, {}, titleOf(measure)};
    for (const auto& [labels, axis] :
         {std::pair{&content.columns, &settings.axis}, {&content.rows, &*settings.by}}) {
        for (const std::uint64_t value : axis->values) {
            *labels << countText(value);
        }
    }
    for (std::uint64_t point = 0;
         const auto& estimate : sweepPoints(settings, m_sweep->runs(), measure)) {
        const QString place = QString("%1: %2\n%3: %4\n")
                                  .arg(across, countText(settings.valueAt(point)), up,
                                       countText(settings.byValueAt(point)));
        content.cells.push_back({estimate ? std::optional(estimate->mean) : std::nullopt,
                                 place + (estimate ? estimateText(measure, *estimate)
                                                   : tr("No run has this measure."))});
        ++point;
    }
    m_heat->setTitle(titleOf(measure));
    m_heat->setAxisTitles(across, up);
    m_heat->setContent(std::move(content));
}

void SweepPlotPanel::showLines(const std::vector<SweepMeasure>& measures) {
    const SweepSettings& settings = m_sweep->settings();
    const QString across = settings.axis.title(settings.town.preferences());
    LinePlot::Content content;
    std::vector<Legend::Entry> key;
    QMap<double, QString> tips;
    for (const SweepMeasure& measure : measures) {
        LinePlot::Line line{.series = measure.preference.value_or(0), .dotted = true};
        for (std::uint64_t point = 0;
             const auto& estimate : sweepPoints(settings, m_sweep->runs(), measure)) {
            if (const std::uint64_t value = settings.valueAt(point++); estimate) {
                line.x << static_cast<double>(value);
                line.y << estimate->mean;
                line.low << estimate->mean - estimate->margin.value_or(0);
                line.high << estimate->mean + estimate->margin.value_or(0);
                tips[line.x.back()] += '\n' + estimateText(measure, *estimate);
            }
        }
        if (measure.preference && !line.x.isEmpty()) {
            line.name = qString(measure.title);
            key.push_back({line.name, std::bind_front(LinePlot::penOf, line.series)});
        }
        content.lines.push_back(line);
    }
    // The plot asks about the points of its first line, so that is the one with the most.
    std::ranges::stable_sort(content.lines, std::greater(),
                             [](const LinePlot::Line& line) { return line.x.size(); });
    content.describe = [tips, x = content.lines.front().x, across](qsizetype i) {
        return across + ": " + countText(static_cast<std::uint64_t>(x[i])) + tips[x[i]];
    };
    const auto first = static_cast<double>(settings.axis.values.front());
    const double width = std::max(1.0, static_cast<double>(settings.axis.values.back()) - first);
    content.fitRanges(
        {first - 0.02 * width, content.lines.front().y.value(0) - 0.01, 1.02 * width, 0.02});
    m_plot->setTitle(m_measure->currentText());
    m_plot->setAxisTitles(across, m_measure->currentText());
    m_plot->setContent(std::move(content));
    m_legend->setEntries(std::move(key));
}

} // namespace playbench
