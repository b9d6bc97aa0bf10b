#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Legend.h"
#include "views/widgets/LinePlot.h"

namespace playbench {

/// Plots each preference's change in satisfaction. Levels cannot be compared between
/// preferences, since Incomparable counts as content; changes can.
class SatisfactionPanel : public Card {
    Q_OBJECT

public:
    explicit SatisfactionPanel(const TownModel* town);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showHistory();
    QString describe(qsizetype point) const;

    const TownModel* m_town;
    LinePlot* m_plot = new LinePlot(tr("Satisfaction plot"), tr("Round"), tr("Change"));
    Legend* m_legend = new Legend;
};

} // namespace playbench
