#pragma once

#include "models/nim/GauntletModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Legend.h"
#include "views/widgets/LinePlot.h"

namespace playbench {

/// A gauntlet's result so far: in a sentence, and as a chart with its band and the point tiers.
class WinRatePanel : public Card {
    Q_OBJECT

public:
    explicit WinRatePanel(const GauntletModel* gauntlet);

    void showResult();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString detail() const;
    std::vector<Legend::Entry> key() const;
    LinePlot::Content chart() const;

    const GauntletModel* m_gauntlet;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    Legend* m_legend = new Legend;
    LinePlot* m_plot = new LinePlot(tr("Win rate chart"), tr("Games played"), tr("Left wins, %"));
};

} // namespace playbench
