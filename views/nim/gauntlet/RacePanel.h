#pragma once

#include "models/nim/gauntlet/GauntletModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"
#include "views/plots/Legend.h"
#include "views/plots/LinePlot.h"

namespace playbench {

/// Each player's win rate as a line across the point tiers, and in a race the standings beside it.
class RacePanel : public Card {
    Q_OBJECT

public:
    explicit RacePanel(const GauntletModel* gauntlet);

    void refresh();

signals:
    void laneChosen(std::size_t lane);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showStandings();
    LinePlot::Line lineOf(std::size_t lane) const;
    std::vector<LinePlot::Level> levels() const;
    LinePlot::Content chart() const;
    std::vector<Legend::Entry> key() const;

    const GauntletModel* m_gauntlet;
    QLabel* m_headline = makeLabel({}, theme::Type::Title);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    Legend* m_legend = new Legend;
    LinePlot* m_plot = new LinePlot(tr("Win rate chart"), tr("Games played"), tr("Games won, %"));
    std::vector<QAbstractButton*> m_places; ///< first place first
};

} // namespace playbench
