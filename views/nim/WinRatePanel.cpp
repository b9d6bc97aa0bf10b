#include "views/nim/WinRatePanel.h"

#include "models/runs/Wording.h"

namespace playbench {

WinRatePanel::WinRatePanel(const GauntletModel* gauntlet) : m_gauntlet(gauntlet) {
    column()->setSpacing(theme::grid / 2);
    column()->addWidget(m_headline);
    column()->addWidget(m_detail);
    column()->addWidget(m_plot, 1);
    connect(gauntlet, &GauntletModel::progressed, this, &WinRatePanel::showResult);
    connect(gauntlet, &GauntletModel::stateChanged, this, &WinRatePanel::showResult);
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
        m_detail->setText(tr("The line will show Left's win rate, and the band its 95% interval."));
    } else {
        const QString rate =
            tr("%1 wins %2").arg(left, rateText(tally.wins(Side::Left), tally.games()));
        const QString scored =
            tally.games() < m_gauntlet->settings().games ? tr("%1, %2 so far") : tr("%1, %2");
        m_headline->setText(result.points() ? scored.arg(rate, countText(*result.points(), "point"))
                                            : rate);
        m_detail->setText(
            tr("%1 to %2 against %3. The band is the 95% interval.")
                .arg(countText(tally.wins(Side::Left)), countText(tally.wins(Side::Right)), right));
    }
    const bool failed = m_gauntlet->state() == GauntletModel::State::Failed;
    if (failed) {
        m_detail->setText(m_gauntlet->failure());
    }
    setTone(m_detail, failed ? Tone::Danger : Tone::Muted);
    m_plot->setContent(chart());
}

LinePlot::Content WinRatePanel::chart() const {
    const GauntletResult& result = m_gauntlet->result();
    LinePlot::Line rate;
    for (const auto [games, wins] : result.trace) {
        const Interval interval = wilsonInterval(wins, games);
        rate.x << static_cast<double>(games);
        rate.y << 100.0 * static_cast<double>(wins) / static_cast<double>(games);
        rate.low << 100 * interval.low;
        rate.high << 100 * interval.high;
    }

    LinePlot::Content content;
    const double lowest =
        std::min(40.0, rate.x.isEmpty() ? 100 : 20 * std::floor(rate.low.back() / 20));
    const double allGames = std::max(10.0, static_cast<double>(m_gauntlet->settings().games));
    content.ranges = QRectF(QPointF(1, lowest - 2), QPointF(allGames, 102));
    content.logarithmicX = true;
    content.lines = {rate};
    if (result.earnsPoints) {
        for (const Tier& tier : pointTiers) {
            content.levels.push_back(
                {100 * tier.rate,
                 tr("%1: %2 pts").arg(percentText(tier.rate, 0)).arg(tier.points)});
        }
    } else {
        content.levels.push_back({50, tr("even")});
    }
    content.describe = [trace = result.trace](qsizetype i) {
        const auto [games, wins] = trace.at(static_cast<std::size_t>(i));
        return tr("After %1: %2").arg(countText(games, "game"), rateText(wins, games));
    };
    return content;
}

} // namespace playbench
