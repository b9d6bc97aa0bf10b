#pragma once

#include "models/nim/gauntlet/GauntletModel.h"
#include "views/plots/Legend.h"
#include "views/plots/LinePlot.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// Plots each player's win rate against the point tiers. In a race, it also shows the standings.
class RacePanel : public Card {
    Q_OBJECT

public:
    explicit RacePanel(const GauntletModel* gauntlet);

    void refresh();

signals:
    /// Emitted when the user clicks a player in the standings, to watch its games.
    void laneChosen(std::size_t lane);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showStandings();
    /// Returns the win rate curve of one racing player. `lane` is that player's index.
    LinePlot::Line lineOf(std::size_t lane) const;
    /// Returns the chart's horizontal reference lines, such as the win rates that earn points.
    std::vector<LinePlot::Level> levels() const;
    LinePlot::Content chart() const;
    /// Returns the entries of the chart's legend.
    std::vector<Legend::Entry> key() const;

    const GauntletModel* m_gauntlet;
    QLabel* m_headline = makeLabel({}, theme::Type::Title);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    Legend* m_legend = new Legend;
    LinePlot* m_plot = new LinePlot(tr("Win rate chart"), tr("Games played"), tr("Games won, %"));
    std::vector<QAbstractButton*> m_places; ///< The standings' buttons, best first.
};

} // namespace playbench
