#include "views/town/TownPage.h"

#include "views/town/CirclePanel.h"
#include "views/town/EncounterLogDelegate.h"
#include "views/town/HistoryPanel.h"
#include "views/town/PreferencesPanel.h"
#include "views/town/ResidentsPanel.h"
#include "views/town/RunPlots.h"
#include "views/town/StreetPanel.h"
#include "views/town/TimelineBar.h"
#include "views/town/TownChooser.h"
#include "views/town/TownNotice.h"
#include "views/town/TrialPanel.h"
#include "views/widgets/Remember.h"
#include "views/widgets/SpeedControl.h"

namespace playbench {

TownPage::TownPage(const TownSettings& first)
    : Page(tr("Town"), tr("Kids swap baskets of fruit, each by a preference of their own."),
           {tr("In a round, every kid visits one house at random. Then the kids are paired at "
               "random, and each pair meets. Baskets are never made or lost."),
            tr("A kid judges the offered basket against its own. Better or Equal: it wants the "
               "swap. Worse: it is opposed. Incomparable: it is undecided."),
            tr("If anyone is opposed there is no swap. Otherwise, if anyone is undecided, one fair "
               "coin decides. A house keeps whatever is left."),
            tr("Satisfaction is 1 minus the share of the town's baskets that a kid rates Better "
               "than its own. A coin can leave a kid worse off."),
            tr("Click a kid for its history, or a basket to follow it. Drag the timeline to go "
               "back. An edit or a trade starts a new run from there, and can be undone.")}),
      m_town(own<TownModel>(first)), m_document(own<TownDocument>(&m_town, first)),
      m_street(new StreetPanel(&m_town)), m_preferences(new PreferencesPanel(&m_town, &m_document)),
      m_history(new HistoryPanel(&m_town)), m_trial(new TrialPanel(&m_town, &m_document)),
      m_chooser(new TownChooser(&m_town, &m_document, &m_files)) {
    buildStage();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("+, -, 0, arrows"), tr("On the street, zoom and pan")},
                  {tr("F2, Delete"), tr("In a table, edit a cell or remove rows")}});
    orderTabs();
    connect(&m_town, &TownModel::restarted, this, [this, mending = false]() mutable {
        if (!std::exchange(mending, !m_town.isPlayable()) && mending) {
            m_views->setCurrent(m_preferences);
        }
    });
    m_chooser->recallTown();
}

void TownPage::openRun(const TownSettings& run) {
    if (m_files.mayDiscard()) {
        m_document.generate(run);
        m_views->setCurrent(m_street);
    }
}

bool TownPage::mayClose() {
    m_document.finishWriting();
    return (!m_preferences->hasDraft() ||
            m_files.confirmLoss(tr("A script under Preferences has not been kept in the town. "
                                   "Discard it?"))) &&
           m_files.mayDiscard();
}

void TownPage::buildStage() {
    m_files.hasDraft = [this] { return m_preferences->hasDraft(); };
    m_views->addTab(tr("Street"), m_street);
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        auto* table = new ResidentsPanel(role, &m_town, &m_document);
        m_views->addTab(role == TownRole::Kid ? tr("Kids") : tr("Houses"), table);
        connect(table, &ResidentsPanel::chosen, this,
                [this](Resident who) { m_history->follow({who}); });
    }
    m_views->addTab(tr("Preferences"), m_preferences);
    m_views->addTab(tr("Circle"), new CirclePanel(&m_town, &m_document));
    m_views->addTab(tr("Plots"), makeRunPlots(&m_town));

    stage()->setSpacing(theme::grid / 2);
    buildHeader();
    m_views->addBanner(new TownNotice(&m_town, &m_document));
    stage()->addWidget(m_views, 1);
    stage()->addLayout(buildFooter());

    connect(m_street, &StreetPanel::picked, this, [this](TownPick pick) {
        if (m_trial->isVisible()) {
            return m_trial->pick(pick.who);
        }
        m_tools->setCurrent(m_history);
        m_history->follow(pick);
    });
}

void TownPage::buildHeader() {
    QToolButton* undo = makeIconButton("undo", tr("Undo"));
    QToolButton* redo = makeIconButton("redo", tr("Redo"));
    addShortcut(undo, QKeySequence::Undo);
    addShortcut(redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    connect(undo, &QToolButton::clicked, &m_document, &TownDocument::undo);
    connect(redo, &QToolButton::clicked, &m_document, &TownDocument::redo);
    const auto enable = [=, this] {
        undo->setEnabled(m_document.canUndo());
        redo->setEnabled(m_document.canRedo());
    };
    connect(&m_document, &TownDocument::changed, undo, enable);
    enable();

    m_views->header()->addWidget(undo);
    m_views->header()->addWidget(redo);
    for (QWidget* control : std::initializer_list<QWidget*>{m_views->bar(), undo, redo}) {
        hideWhenPresenting(control);
    }
}

QLayout* TownPage::buildFooter() {
    auto* footer = new QHBoxLayout;
    footer->addWidget(new TimelineBar(&m_town), 1);
    for (const bool in : {false, true}) {
        QToolButton* zoom = in ? makeIconButton("zoom-in", tr("Zoom in"))
                               : makeIconButton("zoom-out", tr("Zoom out"));
        zoom->setAutoRaise(true);
        footer->addWidget(zoom);
        connect(zoom, &QToolButton::clicked, this, [this, in] { m_street->zoomBy(in ? 2 : 0.5); });
        connect(m_views->bar(), &QTabBar::currentChanged, zoom,
                [this, zoom] { zoom->setEnabled(m_views->current() == m_street); });
    }
    return footer;
}

void TownPage::buildPanel() {

    m_tools->addTab(tr("Log"), makeEncounterList(m_town.log(), tr("Log"),
                                                 std::bind_front(&TownPage::showEncounter, this)));
    m_tools->addTab(tr("History"), m_history);
    m_tools->addTab(tr("Try"), m_trial);
    onlyWhilePlayable(m_trial);
    m_tools->setMinimumHeight(33 * theme::grid);
    panel()->setSpacing(theme::grid);
    panel()->addWidget(m_chooser);
    panel()->addWidget(m_tools, 1);

    connect(m_history, &HistoryPanel::marked, m_street, &StreetPanel::mark);
    connect(m_history, &HistoryPanel::encounterChosen, this, &TownPage::showEncounter);
    connect(m_trial, &TrialPanel::tried, this, [this](const Encounter& encounter) {
        m_views->setCurrent(m_street);
        m_street->encounter()->showTrial(encounter);
    });

    // Code and its grid need the whole width.
    connect(m_views->bar(), &QTabBar::currentChanged, this,
            [this] { setPanelHidden(m_views->current() == m_preferences); });
}

void TownPage::buildRunBar() {
    QPushButton* step = makeButton("step", tr("Step"));
    QPushButton* round = makeButton("next-round", tr("Next round"));
    QPushButton* run = makeButton("play", tr("Run"), Emphasis::Primary);
    QPushButton* restart = makeButton("reset", tr("Reset"));
    auto* speed = new SpeedControl(TownModel::speedNames());
    for (QWidget* control : std::initializer_list<QWidget*>{run, step, round, speed}) {
        runBar()->addWidget(control);
        onlyWhilePlayable(control);
    }
    runBar()->addStretch();
    runBar()->addWidget(restart);
    setFocusProxy(run);
    addShortcut(step, Qt::Key_F6);
    addShortcut(round, Qt::Key_F7);
    addShortcut(run, Qt::Key_F5);
    addShortcut(restart, QKeySequence::New);

    for (const QPushButton* byHand : {step, round}) {
        connect(byHand, &QPushButton::clicked, this, [this] { m_town.setRunning(false); });
    }
    connect(step, &QPushButton::clicked, &m_town, &TownModel::step);
    connect(round, &QPushButton::clicked, &m_town, &TownModel::nextRound);
    connect(run, &QPushButton::clicked, this, [this] { m_town.setRunning(!m_town.isRunning()); });
    connect(restart, &QPushButton::clicked, &m_town, &TownModel::reset);
    connect(speed, &SpeedControl::speedChanged, &m_town, &TownModel::setSpeed);
    remember("halloween/speed", speed->slider());
    connect(&m_town, &TownModel::runningChanged, run, [this, run] {
        relabel(run, m_town.isRunning() ? "pause" : "play",
                m_town.isRunning() ? tr("Pause") : tr("Run"));
    });
}

void TownPage::onlyWhilePlayable(QWidget* widget) {
    connect(&m_town, &TownModel::restarted, widget,
            [this, widget] { widget->setEnabled(m_town.isPlayable()); });
}

void TownPage::showEncounter(const Encounter& encounter) {
    m_town.setRunning(false);
    m_views->setCurrent(m_street);
    m_street->encounter()->showEncounter(encounter);
}

} // namespace playbench
