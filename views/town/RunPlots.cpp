#include "views/town/RunPlots.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"
#include "views/town/OutcomePlot.h"
#include "views/town/TownArt.h"
#include "views/widgets/Controls.h"

#include <cmath>

namespace playbench {

RunPlotPanel::RunPlotPanel(const TownModel* town, const QString& title)
    : m_town(town), m_title(makeLabel(title, theme::Type::Strong)),
      m_redraw(std::chrono::milliseconds(200), [this] { showRun(); }) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column()->setSpacing(theme::grid / 2);
    column()->addWidget(m_title);
    connect(town, &TownModel::advanced, this, [this] {
        if (isVisible()) {
            m_town->isFlatOut() ? m_redraw.request() : showRun();
        }
    });
}

std::optional<double> RunPlotPanel::pastRound() const {
    return run().simulation().moment() < run().furthest() ? std::optional(run().elapsed())
                                                          : std::nullopt;
}

SatisfactionPanel::SatisfactionPanel(const TownModel* town) : RunPlotPanel(town, {}) {
    column()->addWidget(m_plot, 1);
    column()->addWidget(m_legend);
}

void SatisfactionPanel::showRun() {
    title()->setText(run().satisfaction().isExact() ? tr("Satisfaction since the start")
                                                    : tr("Satisfaction, estimated"));
    m_plot->setAxisTitles(tr("Round"),
                          run().satisfaction().isExact() ? tr("Change") : tr("Est. change"));
    m_points = run().history().points();
    LinePlot::Content content{.cursor = pastRound()};
    std::vector<Legend::Entry> key;
    for (std::size_t id = 0; id < m_points.front().change.size(); ++id) {
        if (!m_points.front().change[id]) {
            continue;
        }
        LinePlot::Line& line = content.lines.emplace_back(LinePlot::Line{
            .series = static_cast<int>(id), .name = qString(run().town().preferences()[id].name)});
        for (const SatisfactionHistory::Point& point : m_points) {
            line.x << point.round;
            line.y << *point.change[id];
        }
        key.push_back({line.name, std::bind_front(LinePlot::penOf, line.series)});
    }
    content.fitRanges({0, -0.1, std::max(4.0, std::ceil(m_points.back().round)), 0.2});
    content.describe = std::bind_front(&SatisfactionPanel::describe, this);
    m_plot->setContent(std::move(content));
    m_legend->setEntries(std::move(key));
}

QString SatisfactionPanel::describe(qsizetype point) const {
    const auto& [round, change, swaps] = m_points.at(static_cast<std::size_t>(point));
    QStringList lines{
        tr("After %1 rounds").arg(QString::number(round, 'f', round == std::floor(round) ? 0 : 2))};
    for (std::size_t id = 0; id < change.size(); ++id) {
        if (change[id]) {
            lines << qString(run().town().preferences()[id].name) +
                         QString::asprintf(": %+.3f", *change[id]);
        }
    }
    return lines.join('\n');
}

SwapsPanel::SwapsPanel(const TownModel* town) : RunPlotPanel(town, tr("Swaps per round")) {
    column()->addWidget(m_plot, 1);
}

void SwapsPanel::showRun() {
    LinePlot::Line line;
    for (const auto& [round, swaps] : run().history().swapRates()) {
        line.x << round;
        line.y << swaps;
    }
    LinePlot::Content content{.lines = {line}, .cursor = pastRound()};
    content.fitRanges({0, 0, 4, 4});
    content.describe = [line](qsizetype point) {
        const auto last = static_cast<std::uint64_t>(line.x[point]);
        const auto first = static_cast<std::uint64_t>(line.x.value(point - 1)) + 1;
        return first == last
                   ? tr("Round %1: %2")
                         .arg(countText(last), countText(std::llround(line.y[point]), "swap"))
                   : tr("Rounds %1 to %2: %3 swaps a round")
                         .arg(countText(first), countText(last),
                              QString::number(line.y[point], 'f', 1));
    };
    m_plot->setContent(std::move(content));
}

OutcomePanel::OutcomePanel(const TownModel* town)
    : RunPlotPanel(town, {}), m_plot(new OutcomePlot) {
    column()->addWidget(m_plot, 1);
    column()->addWidget(makeVerdictLegend(standingText));
}

void OutcomePanel::showRun() {
    const Outcomes& outcomes = run().outcomes();
    title()->setText(tr("%1 better off than at the start, %2 worse off")
                         .arg(countText(outcomes.count(Verdict::Better), "kid"),
                              countText(outcomes.count(Verdict::Worse))));
    std::vector<OutcomePlot::Bar> bars;
    for (std::size_t id = 0; id < outcomes.byPreference.size(); ++id) {
        if (run().town().kidsWith(id) > 0) {
            bars.push_back(
                {qString(run().town().preferences()[id].name), outcomes.byPreference[id]});
        }
    }
    m_plot->setBars(std::move(bars));
}

QWidget* makeRunPlots(const TownModel* town) {
    auto* plots = new QWidget;
    auto* grid = new QGridLayout(plots);
    grid->setContentsMargins({});
    grid->addWidget(new SatisfactionPanel(town), 0, 0);
    grid->addWidget(new SwapsPanel(town), 0, 1);
    grid->addWidget(new OutcomePanel(town), 1, 0, 1, 2);
    return plots;
}

} // namespace playbench
