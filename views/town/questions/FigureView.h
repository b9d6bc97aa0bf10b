#pragma once

#include "models/town/questions/Questions.h"
#include "views/plots/BarPlot.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"
#include "views/plots/HeatPlot.h"
#include "views/plots/Legend.h"
#include "views/plots/LinePlot.h"
#include "views/page/SavePicture.h"

#include <QStackedWidget>

namespace playbench {

/// A question, its answer in a sentence, and its figure: bars, lines, or a map for two settings.
class FigureView : public Card {
    Q_OBJECT

public:
    FigureView();

    void showAnswer(const SweepAnswer& answer, const SweepSettings& sweep);

    /// In the shape of a slide, whatever the size of this widget.
    Picture picture() const;

private:
    void showBars(const SweepAnswer& answer);
    void showLines(const SweepAnswer& answer, const SweepSettings& sweep);
    void showMap(const SweepAnswer::Series& series, const SweepSettings& sweep);

    QLabel* m_question = makeLabel({}, theme::Type::Title);
    QLabel* m_sentence = makeLabel({}, theme::Type::Heading, Tone::Accent);
    QLabel* m_settings = makeLabel({}, theme::Type::Body, Tone::Muted);
    Legend* m_key = new Legend;
    QStackedWidget* m_plots = new QStackedWidget;
    BarPlot* m_bars = new BarPlot(tr("Bars"), {}, {});
    LinePlot* m_lines = new LinePlot(tr("Lines"), {}, {});
    HeatPlot* m_map = new HeatPlot(tr("Map"));
};

} // namespace playbench
