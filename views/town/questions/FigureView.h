#pragma once

#include "models/town/questions/Questions.h"
#include "views/page/SavePicture.h"
#include "views/plots/BarPlot.h"
#include "views/plots/HeatPlot.h"
#include "views/plots/Legend.h"
#include "views/plots/LinePlot.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

#include <QStackedWidget>

namespace playbench {

/// Shows a question, its answer in a sentence, and a plot: bars, lines, or a heat map for two
/// settings.
class FigureView : public Card {
    Q_OBJECT

public:
    FigureView();

    void showAnswer(const SweepAnswer& answer, const SweepSettings& sweep);

    /// Returns the figure for saving as an image, shaped like a slide whatever this widget's size.
    Picture picture() const;

private:
    void showBarChart(const SweepAnswer& answer);
    void showLineChart(const SweepAnswer& answer, const SweepSettings& sweep);
    void showMap(const SweepAnswer::Series& series, const SweepSettings& sweep);

    QLabel* m_question = makeLabel({}, theme::Type::Title);
    QLabel* m_sentence = makeLabel({}, theme::Type::Heading, Tone::Accent);
    QLabel* m_settings = makeLabel({}, theme::Type::Body, Tone::Muted);
    Legend* m_legend = new Legend;
    QStackedWidget* m_plots = new QStackedWidget;
    BarPlot* m_bars = new BarPlot(tr("Bars"), {}, {});
    LinePlot* m_lines = new LinePlot(tr("Lines"), {}, {});
    HeatPlot* m_map = new HeatPlot(tr("Map"));
};

} // namespace playbench
