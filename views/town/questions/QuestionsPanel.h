#pragma once

#include "models/town/questions/SweepModel.h"
#include "views/page/Page.h"
#include "views/scene/Throttle.h"
#include "views/town/questions/FigureView.h"
#include "views/town/questions/SweepForm.h"

#include <QListWidget>

namespace playbench {

/// The Town page's Questions tab, which answers a question by running many towns and plotting them.
class QuestionsPanel : public QWidget {
    Q_OBJECT

public:
    QuestionsPanel(Page* page, SweepModel* sweep, const TownModel* town,
                   const TownDocument* document);

    /// Returns the Ask and Stop controls, which the page puts in its run bar.
    QWidget* controls() const { return m_controls; }
    FigureView* figure() const { return m_figure; }

    /// Returns the `sweep` command line for the form, or an empty string if a field is invalid.
    QString command();

signals:
    /// Emitted when the user asks to open one of the sweep's runs in the village.
    void runChosen(const playbench::TownSettings& run);

protected:
    void showEvent(QShowEvent* /*event*/) override { askIfOutOfDate(); }

private:
    /// Creates the side column, with the list of questions and the settings form.
    QWidget* makeSide();
    /// Creates the table of simulation runs, with its buttons.
    QWidget* makeRuns();
    void buildControls();
    /// Starts the simulations that answer the question in the form.
    void ask();
    void askIfOutOfDate();
    void showProgress();
    void showAnswer();
    void exportRuns();

    Page* m_page;
    SweepModel* m_sweep;
    const TownModel* m_town;
    const TownDocument* m_document;
    SweepForm* m_form;
    QListWidget* m_questions = new QListWidget;
    FigureView* m_figure = new FigureView;
    QWidget* m_controls = new QWidget;
    QPushButton* m_ask = makeButton("play", tr("Ask"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QPushButton* m_showSettings = makeButton("edit", tr("Change the settings"));
    QPushButton* m_showRuns = makeButton("town", tr("The runs"));
    QLabel* m_count = makeLabel({}, theme::Type::Body, Tone::Muted);
    Topic m_topic = Topic::Kids; ///< the running sweep's topic; the form may have changed since
    QString m_townName;
    Throttle m_redraw{std::chrono::milliseconds(150), [this] { showAnswer(); }};
};

} // namespace playbench
