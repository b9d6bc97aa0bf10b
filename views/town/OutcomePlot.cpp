#include "views/town/OutcomePlot.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"
#include "views/theme/Theme.h"
#include "views/town/TownArt.h"

#include <qcustomplot.h>

#include <numeric>

namespace playbench {

void OutcomePlot::setBars(std::vector<Bar> bars) {
    m_bars = std::move(bars);
    invalidate();
}

void OutcomePlot::populate() {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (double row = 0; const Bar& bar : m_bars) {
        names->addTick(row++, fontMetrics().elidedText(bar.preference, Qt::ElideRight, 140));
    }
    plot().yAxis->setTicker(names);
    plot().yAxis->setRangeReversed(true);
    plot().yAxis->setRange(-0.5, static_cast<double>(m_bars.size()) - 0.5);
    plot().yAxis->grid()->setVisible(false);
    plot().xAxis->setRange(0, 100);

    std::vector<double> filled(m_bars.size());
    QCPBars* before = nullptr;
    for (const Verdict verdict : verdictsBestFirst) {
        auto* part = new QCPBars(plot().yAxis, plot().xAxis);
        part->setName(standingText(verdict));
        part->setBrush(fillOf(verdict));
        part->setPen(QPen(theme::colours().surface));
        part->setStackingGap(0);
        part->moveAbove(std::exchange(before, part));
        for (std::size_t row = 0; row < m_bars.size(); ++row) {
            const Outcomes::Tally& tally = m_bars[row].kids;
            const std::uint64_t kids = tally.at(static_cast<std::size_t>(verdict));
            const double percent = 100.0 * static_cast<double>(kids) /
                                   std::accumulate(tally.begin(), tally.end(), 0.0);
            part->addData(static_cast<double>(row), percent);
            if (percent >= 2.0 * static_cast<double>(countText(kids).size())) {
                addCount(kids, {filled[row] + percent / 2, static_cast<double>(row)}, verdict);
            }
            filled[row] += percent;
        }
    }
}

void OutcomePlot::addCount(std::uint64_t kids, QPointF place, Verdict verdict) {
    auto* label = new QCPItemText(&plot());
    label->setLayer("axes");
    label->position->setCoords(place);
    label->setFont(theme::font(theme::Type::Body));
    label->setColor(inkOn(verdict));
    label->setText(countText(kids));
}

QString OutcomePlot::describe(QPointF point) const {
    const auto row = static_cast<std::size_t>(qRound(point.y()));
    if (row >= m_bars.size()) {
        return {};
    }
    QStringList lines{m_bars[row].preference};
    for (const Verdict verdict : verdictsBestFirst) {
        lines << tr("%1: %2").arg(
            standingText(verdict),
            countText(m_bars[row].kids.at(static_cast<std::size_t>(verdict)), "kid"));
    }
    return lines.join('\n');
}

} // namespace playbench
