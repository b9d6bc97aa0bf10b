#include "views/nim/WinRatePanel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

WinRatePanel::WinRatePanel(const GauntletModel* gauntlet) : m_gauntlet(gauntlet) {
    column()->setSpacing(theme::grid / 2);
    column()->addWidget(m_headline);
    column()->addWidget(m_detail);
    column()->addWidget(m_plot, 1);
    column()->addWidget(m_legend);
}

void WinRatePanel::showEvent(QShowEvent* /*event*/) {
    showResult();
}

void WinRatePanel::showResult() {
    if (!isVisible()) {
        return;
    }
    const GauntletResult& result = m_gauntlet->result();
    const Tally& tally = result.tally;
    const QString left = qString(result.names[0]);
    const QString right = qString(result.names[1]);
    if (tally.games() == 0) {
        m_headline->setText(tr("%1 against %2").arg(left, right));
    } else {
        const QString rate =
            tr("%1 wins %2").arg(left, rateText(tally.wins(Side::Left), tally.games()));
        const QString scored =
            tally.games() < m_gauntlet->settings().games ? tr("%1, %2 so far") : tr("%1, %2");
        m_headline->setText(result.points() ? scored.arg(rate, countText(*result.points(), "point"))
                                            : rate);
    }
    m_detail->setText(detail());
    const bool troubled = m_gauntlet->state() == GauntletModel::State::Failed ||
                          tally.forfeits(Side::Left) + tally.forfeits(Side::Right) > 0;
    setTone(m_detail, troubled ? Tone::Danger : Tone::Muted);
    m_plot->setContent(chart());
    m_legend->setEntries(key());
}

QString WinRatePanel::detail() const {
    const GauntletResult& result = m_gauntlet->result();
    if (m_gauntlet->state() == GauntletModel::State::Failed) {
        return m_gauntlet->failure().section('\n', 0, 0) + ' ' + tr("See Problems.");
    }
    if (result.tally.games() == 0) {
        return m_gauntlet->isUnderWay() ? tr("The first game is under way.") : tr("No games yet.");
    }
    QString text = tr("%1 to %2 against %3.")
                       .arg(countText(result.tally.wins(Side::Left)),
                            countText(result.tally.wins(Side::Right)), qString(result.names[1]));
    for (const Side side : {Side::Left, Side::Right}) {
        if (const std::uint64_t forfeits = result.tally.forfeits(side); forfeits > 0) {
            text +=
                ' ' + tr("%1 forfeited %2; see Problems.").arg(sideText(side), countText(forfeits));
        }
    }
    return text;
}

std::vector<Legend::Entry> WinRatePanel::key() const {
    const LinePlot::Content& content = m_plot->content();
    std::vector<Legend::Entry> entries{
        {content.lines.front().name, std::bind_front(LinePlot::penOf, 0)}};
    for (const LinePlot::Level& level : content.levels) {
        if (!level.name.isEmpty()) {
            entries.push_back({level.name, std::bind_front(LinePlot::levelPen, level.kind)});
        }
    }
    return entries;
}

LinePlot::Content WinRatePanel::chart() const {
    const GauntletResult& result = m_gauntlet->result();
    LinePlot::Line rate{.name = tr("Win rate, in its 95% band")};
    for (const auto [games, wins] : result.trace) {
        const Interval interval = wilsonInterval(wins, games);
        rate.x << static_cast<double>(games);
        rate.y << 100.0 * static_cast<double>(wins) / static_cast<double>(games);
        rate.low << 100 * interval.low;
        rate.high << 100 * interval.high;
    }

    LinePlot::Content content;
    const double lowest = 20 * std::floor(std::min({40.0, rate.x.isEmpty() ? 100 : rate.low.back(),
                                                    100 * result.exactRate.value_or(1)}) /
                                          20);
    const double allGames = std::max(10.0, static_cast<double>(m_gauntlet->settings().games));
    content.ranges = QRectF(QPointF(1, lowest - 2), QPointF(allGames, 102));
    content.logarithmicX = true;
    content.lines = {rate};
    if (result.earnsPoints) {
        for (const Tier& tier : pointTiers) {
            content.levels.push_back({100 * tier.rate, tierText(tier)});
        }
    } else {
        content.levels.push_back({50, tr("even")});
    }
    if (result.exactRate) {
        content.levels.push_back({100 * *result.exactRate,
                                  {},
                                  LinePlot::Level::Kind::Expected,
                                  tr("Exact: %1").arg(percentText(*result.exactRate, 2))});
    }
    if (result.bestRate) {
        content.levels.push_back({100 * *result.bestRate,
                                  {},
                                  LinePlot::Level::Kind::Limit,
                                  tr("Best possible: %1").arg(percentText(*result.bestRate, 2))});
    }
    content.describe = [trace = result.trace](qsizetype i) {
        const auto [games, wins] = trace.at(static_cast<std::size_t>(i));
        return tr("After %1: %2").arg(countText(games, "game"), rateText(wins, games));
    };
    return content;
}

} // namespace playbench
