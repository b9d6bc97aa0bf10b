#include "views/town/SatisfactionPanel.h"

#include "models/runs/Wording.h"
#include "views/widgets/Controls.h"

namespace playbench {

SatisfactionPanel::SatisfactionPanel(const TownModel* town) : m_town(town) {
    column()->setSpacing(theme::grid / 2);
    column()->addWidget(makeLabel(tr("Satisfaction since the start"), theme::Type::Strong));
    column()->addWidget(m_plot, 1);
    column()->addWidget(m_legend);
    connect(town, &TownModel::advanced, this, &SatisfactionPanel::showHistory);
}

void SatisfactionPanel::showEvent(QShowEvent* /*event*/) {
    showHistory();
}

void SatisfactionPanel::showHistory() {
    if (!isVisible()) {
        return;
    }
    const auto& points = m_town->history().points();
    LinePlot::Content content;
    std::vector<Legend::Entry> key;
    double lowest = -0.1;
    double highest = 0.1;
    for (std::size_t id = 0; id < points.front().change.size(); ++id) {
        if (!points.front().change[id]) {
            continue;
        }
        LinePlot::Line& line = content.lines.emplace_back(LinePlot::Line{static_cast<int>(id)});
        for (const SatisfactionHistory::Point& point : points) {
            line.x << point.round;
            line.y << *point.change[id];
        }
        lowest = std::min(lowest, std::ranges::min(line.y));
        highest = std::max(highest, std::ranges::max(line.y));
        key.push_back({qString(m_town->town().preferences()[id].name),
                       std::bind_front(LinePlot::penOf, line.series)});
    }
    content.ranges =
        QRectF(QPointF(0, lowest - 0.03),
               QPointF(std::max(2.0, std::ceil(points.back().round) * 1.02), highest + 0.03));
    content.describe = std::bind_front(&SatisfactionPanel::describe, this);
    m_plot->setContent(std::move(content));
    m_legend->setEntries(std::move(key));
}

QString SatisfactionPanel::describe(qsizetype point) const {
    const auto& [round, change] = m_town->history().points().at(static_cast<std::size_t>(point));
    QStringList lines{
        tr("After %1 rounds").arg(QString::number(round, 'f', round == std::floor(round) ? 0 : 2))};
    for (std::size_t id = 0; id < change.size(); ++id) {
        if (change[id]) {
            lines << qString(m_town->town().preferences()[id].name) +
                         QString::asprintf(": %+.3f", *change[id]);
        }
    }
    return lines.join('\n');
}

} // namespace playbench
