#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Legend.h"
#include "views/widgets/LinePlot.h"
#include "views/widgets/Throttle.h"

#include <QLabel>

namespace playbench {

/// A card with a title and a plot of the run, which it keeps up to date while it can be seen.
class RunPlotPanel : public Card {
    Q_OBJECT

protected:
    RunPlotPanel(const TownModel* town, const QString& title);

    const RecordedRun& run() const { return *m_town->run(); }
    QLabel* title() const { return m_title; }

    /// Where we stand, if that is in the past.
    std::optional<double> pastRound() const;

    virtual void showRun() = 0;
    void showEvent(QShowEvent* /*event*/) override { showRun(); }

private:
    const TownModel* m_town;
    QLabel* m_title;
    Throttle m_redraw;
};

/// Each preference's change in satisfaction. Levels cannot be compared between preferences,
/// since Incomparable counts as content; changes can.
class SatisfactionPanel : public RunPlotPanel {
    Q_OBJECT

public:
    explicit SatisfactionPanel(const TownModel* town);

private:
    void showRun() override;
    QString describe(qsizetype point) const;

    std::vector<SatisfactionHistory::Point> m_points; ///< as drawn, which the run may be ahead of
    LinePlot* m_plot = new LinePlot(tr("Satisfaction plot"), tr("Round"), tr("Change"));
    Legend* m_legend = new Legend;
};

class SwapsPanel : public RunPlotPanel {
    Q_OBJECT

public:
    explicit SwapsPanel(const TownModel* town);

private:
    void showRun() override;

    LinePlot* m_plot = new LinePlot(tr("Swaps plot"), tr("Round"), tr("Swaps"));
};

class OutcomePlot;

/// Who is better or worse off than at the start, in their own eyes.
class OutcomePanel : public RunPlotPanel {
    Q_OBJECT

public:
    explicit OutcomePanel(const TownModel* town);

private:
    void showRun() override;

    OutcomePlot* m_plot;
};

/// All three together.
QWidget* makeRunPlots(const TownModel* town);

} // namespace playbench
