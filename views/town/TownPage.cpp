#include "views/town/TownPage.h"

#include "models/engine/text/CommandText.h"
#include "views/town/CirclePanel.h"
#include "views/town/CoinTallyView.h"
#include "views/town/EncounterLogDelegate.h"
#include "views/town/HistoryPanel.h"
#include "views/town/PreferencesPanel.h"
#include "views/town/RankingView.h"
#include "views/town/ResidentsPanel.h"
#include "views/town/RunPlots.h"
#include "views/town/ShareSliders.h"
#include "views/town/TimelineBar.h"
#include "views/town/TownChooser.h"
#include "views/town/TownNotice.h"
#include "views/town/TrialPanel.h"
#include "views/town/VillagePanel.h"
#include "views/town/WhatIfPanel.h"
#include "views/widgets/Remember.h"
#include "views/widgets/SpeedControl.h"

#include <QCheckBox>

namespace playbench {

TownPage::TownPage(const TownSettings& first, std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Town"), tr("Kids swap baskets of fruit, each by a preference of their own."),
          {tr("In a round, every kid visits one house at random. Then the kids are paired at "
              "random, and each pair meets. Baskets are never made or lost."),
           tr("A kid judges the offered basket against its own. Better or Equal: it wants the "
              "swap. Worse: it is opposed. Incomparable: it is undecided."),
           tr("If anyone is opposed there is no swap. Otherwise, if anyone is undecided, one fair "
              "coin decides. A house keeps whatever is left."),
           tr("Satisfaction is 1 minus the share of the town's baskets that a kid rates Better "
              "than its own. A coin can leave a kid worse off."),
           tr("A kid's badge is its preference; its costume means nothing. Its face and its arrow "
              "show whether it is better or worse off than at the start."),
           tr("Click a kid for its history, or a basket to follow it. Drag the timeline to go "
              "back. An edit or a trade starts a new run from there, and can be undone."),
           tr("With My code, your visitHouse and meetFriend decide each encounter. The town stops "
              "at the first result that the rules do not allow.")},
          Stage::Baskets, std::move(work)),
      m_town(own<TownModel>(first)), m_document(own<TownDocument>(&m_town, first)),
      m_village(new VillagePanel(&m_town)),
      m_preferences(new PreferencesPanel(&m_town, &m_document)),
      m_history(new HistoryPanel(&m_town)), m_trial(new TrialPanel(&m_town, &m_document)),
      m_chooser(new TownChooser(&m_town, &m_document, &m_files)),
      m_whatIf(new WhatIfPanel(&own<ComparisonModel>(&m_town, &m_document))) {
    buildStage();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("+, -, 0, arrows"), tr("In the village, zoom and pan")},
                  {tr("F2, Delete"), tr("In a table, edit a cell or remove rows")}});
    orderTabs();
    connect(&m_town, &TownModel::restarted, this, [this, mending = false]() mutable {
        if (!std::exchange(mending, !m_town.isPlayable()) && mending) {
            m_views->setCurrent(m_preferences);
        }
    });
    connect(&code(), &StageCode::stateChanged, this, &TownPage::followCode);
    connect(&m_town, &TownModel::advanced, this, [this] {
        if (code().isOn()) {
            pane()->showCall(
                m_town.run()->codeReport().callToShow,
                tr("Press Run or Step. Each visit and meeting is a call of your code."));
        }
    });
    m_chooser->recallTown();
}

void TownPage::open(const QString& path) {
    MyWork::mayBeWork(path) ? CodePage::open(path) : m_files.open(path);
}

QString TownPage::command() {
    const OwnWork& work = code().myWork().work();
    QStringList words{m_document.command()};
    for (const QString& word :
         code().isOn() ? QStringList{"--code", work.path} + work.flags() : QStringList()) {
        words << shellQuoted(word);
    }
    return words.join(' ');
}

/// Enough rounds to show an unfair coin, as many as marking tosses.
void TownPage::setUpCase(const QStringList& words) {
    if (m_files.mayDiscard()) {
        m_document.openCase(words);
        m_views->setCurrent(m_village);
        m_caseRounds = 2000;
        followCode();
    }
}

void TownPage::followCode() {
    if (code().canAnswer()) {
        m_town.useCode(code().session(), code().isOn() ? std::exchange(m_caseRounds, 0) : 0);
    } else {
        m_town.setRunning(false); // the last good picture stays
    }
}

void TownPage::openRun(const TownSettings& run) {
    if (m_files.mayDiscard()) {
        m_document.generate(run);
        m_views->setCurrent(m_village);
    }
}

QString TownPage::settingsText() const {
    const Town& town = m_town.town();
    QStringList kids;
    for (std::size_t id = 0; id < town.preferenceIdLimit(); ++id) {
        if (town.kidsWith(id) > 0) {
            kids << qString(town.preferences()[id].name) + ' ' + countText(town.kidsWith(id));
        }
    }
    return tr("Town: %1. Kids: %2 (%3). Houses: %4. Seed: %5.")
        .arg(m_document.title(), countText(town.kidCount()), kids.join(", "),
             countText(town.houseCount()), QString::number(m_town.simulation().seed()));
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
    m_views->addTab(tr("Village"), m_village);
    m_views->addTab(tr("What if"), m_whatIf);
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        auto* table = new ResidentsPanel(role, &m_town, &m_document);
        m_views->addTab(role == TownRole::Kid ? tr("Kids") : tr("Houses"), table);
        connect(table, &ResidentsPanel::chosen, this,
                [this](Resident who) { m_history->follow({who}); });
    }
    m_views->addTab(tr("Preferences"), m_preferences);
    auto* circle = new CirclePanel(&m_town, &m_document);
    QWidget* plots = makeRunPlots(&m_town);
    m_views->addTab(tr("Circle"), circle);
    m_views->addTab(tr("Plots"), plots);

    stage()->setSpacing(theme::grid / 2);
    buildHeader();
    m_views->addBanner(new TownNotice(&m_town, &m_document));
    stage()->addWidget(m_views, 1);
    stage()->addLayout(buildFooter());
    stage()->addWidget(buildRanking(plots));
    stage()->addWidget(pane());
    showWithCode(pane());

    connect(m_village, &VillagePanel::circleWanted, this,
            [this, circle] { m_views->setCurrent(circle); });
    connect(m_village, &VillagePanel::picked, this, [this](TownPick pick) {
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
    footer->setSpacing(theme::grid / 2);
    footer->addWidget(new TimelineBar(&m_town), 1);
    QPushButton* skip = makeButton({}, tr("Skip to the end"));
    addShortcut(skip, Qt::Key_F9);
    connect(skip, &QPushButton::clicked, &m_town, &TownModel::skipToEnd);
    onlyWhilePlayable(skip);
    footer->addWidget(skip);
    for (const bool in : {false, true}) {
        QToolButton* zoom = in ? makeIconButton("zoom-in", tr("Zoom in"))
                               : makeIconButton("zoom-out", tr("Zoom out"));
        zoom->setAutoRaise(true);
        footer->addWidget(zoom);
        connect(zoom, &QToolButton::clicked, this, [this, in] { m_village->zoomBy(in ? 2 : 0.5); });
        connect(m_views->bar(), &QTabBar::currentChanged, zoom,
                [this, zoom] { zoom->setEnabled(m_views->current() == m_village); });
    }
    return footer;
}

QWidget* TownPage::buildRanking(QWidget* plots) {
    auto* ranking = new RankingView(Qt::Horizontal);
    const auto show = [this, ranking] {
        ranking->setRanking(
            rankPreferences(m_town.town().preferences(), m_town.run()->outcomes().byPreference));
    };
    connect(&m_town, &TownModel::advanced, ranking, show);
    show();
    QToolButton* plot = makeIconButton("gauntlet", tr("Show the plots"));
    connect(plot, &QToolButton::clicked, this, [this, plots] { m_views->setCurrent(plots); });

    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addWidget(ranking, 1);
    row->addWidget(plot);
    showOnlyWith(m_village, strip);

    // The student's code needs its room.
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->addWidget(strip);
    holder->layout()->setContentsMargins({});
    showWithCode(holder, false);
    return holder;
}

QWidget* TownPage::buildLog() {
    auto* swapsOnly = new QCheckBox(tr("Swaps only"));
    connect(swapsOnly, &QCheckBox::toggled, &m_town, &TownModel::setLogSwapsOnly);
    remember("halloween/swaps-only", swapsOnly);
    auto* log = new QWidget;
    auto* column = new QVBoxLayout(log);
    column->setContentsMargins({});
    column->addWidget(swapsOnly, 0, Qt::AlignLeft);
    column->addWidget(makeEncounterList(m_town.log(), tr("Log"),
                                        [this](const Encounter& encounter) {
                                            reenact(encounter, Staging::Kind::Replay);
                                        }),
                      1);
    return log;
}

/// With `shown` false, the widget goes with every view but this one.
void TownPage::showOnlyWith(const QWidget* view, QWidget* widget, bool shown) {
    if ((m_views->current() == view) != shown) {
        widget->hide();
    }
    connect(m_views->bar(), &QTabBar::currentChanged, widget,
            [=, this] { widget->setVisible((m_views->current() == view) == shown); });
}

void TownPage::buildPanel() {
    m_tools->addTab(tr("Log"), buildLog());
    m_tools->addTab(tr("History"), m_history);
    m_tools->addTab(tr("Try"), m_trial);
    onlyWhilePlayable(m_trial);
    m_tools->setMinimumHeight(33 * theme::grid);
    panel()->setSpacing(theme::grid);
    panel()->addWidget(m_chooser);
    auto* coins = new CoinTallyView(&m_town);
    showWithCode(coins);
    panel()->addWidget(coins);
    panel()->addWidget(m_tools, 1);
    auto* shares = new ShareSliders(&m_town, &m_document);
    panel()->addWidget(shares, 1, Qt::AlignTop);
    showOnlyWith(m_whatIf, shares);
    showOnlyWith(m_whatIf, m_tools, false);

    connect(m_history, &HistoryPanel::marked, m_village, &VillagePanel::mark);
    connect(m_history, &HistoryPanel::encounterChosen, this,
            [this](const Encounter& encounter) { reenact(encounter, Staging::Kind::Replay); });
    connect(m_trial, &TrialPanel::tried, this,
            [this](const Encounter& encounter) { reenact(encounter, Staging::Kind::Trial); });

    // Code and its grid need the whole width.
    connect(m_views->bar(), &QTabBar::currentChanged, this,
            [this] { setPanelHidden(m_views->current() == m_preferences); });
}

void TownPage::buildRunBar() {
    QPushButton* run = makeButton("play", tr("Run"), Emphasis::Primary);
    QToolButton* back = makeIconButton("previous", tr("Step back"));
    QPushButton* step = makeButton({}, tr("Step"));
    auto* inBeats = new QCheckBox(tr("In beats"));
    QPushButton* swap = makeButton({}, tr("Next swap"));
    QPushButton* round = makeButton({}, tr("Next round"));
    QToolButton* restart = makeIconButton("reset", tr("Reset"));
    auto* speed = new SpeedControl(TownModel::speedNames());
    runBar()->setSpacing(theme::grid / 2);
    for (QWidget* control :
         std::initializer_list<QWidget*>{run, back, step, inBeats, swap, round, speed}) {
        runBar()->addWidget(control);
        onlyWhilePlayable(control);
    }
    runBar()->addStretch();
    runBar()->addWidget(restart);
    setFocusProxy(run);
    addShortcut(run, Qt::Key_F5);
    addShortcut(step, Qt::Key_F6);
    addShortcut(back, Qt::SHIFT | Qt::Key_F6);
    addShortcut(round, Qt::Key_F7);
    addShortcut(swap, Qt::Key_F8);
    addShortcut(restart, QKeySequence::New);
    inBeats->setToolTip(tr(
        "Each Step shows one part: the offer, time to guess, the verdicts, the coin, the result"));

    for (const auto& [button, advance] :
         {std::pair<QAbstractButton*, void (TownModel::*)()>{back, &TownModel::stepBack},
          {step, &TownModel::step},
          {swap, &TownModel::nextSwap},
          {round, &TownModel::nextRound}}) {
        connect(button, &QAbstractButton::clicked, this, [this] { m_town.setRunning(false); });
        connect(button, &QAbstractButton::clicked, &m_town, advance);
    }
    connect(inBeats, &QCheckBox::toggled, &m_town, &TownModel::setInBeats);
    remember("halloween/in-beats", inBeats);
    connect(run, &QPushButton::clicked, this, [this] { m_town.setRunning(!m_town.isRunning()); });
    connect(restart, &QToolButton::clicked, &m_town, &TownModel::reset);
    connect(speed, &SpeedControl::speedChanged, &m_town, &TownModel::setSpeed);
    remember("halloween/speed", speed->slider());
    connect(&m_town, &TownModel::runningChanged, run, [this, run] {
        relabel(run, m_town.isRunning() ? "pause" : "play",
                m_town.isRunning() ? tr("Pause") : tr("Run"));
    });
}

void TownPage::onlyWhilePlayable(QWidget* widget) {
    const auto enable = [this, widget] {
        widget->setEnabled(m_town.isPlayable() && code().canAnswer());
    };
    connect(&m_town, &TownModel::restarted, widget, enable);
    connect(&code(), &StageCode::stateChanged, widget, enable);
}

void TownPage::reenact(const Encounter& encounter, Staging::Kind kind) {
    m_views->setCurrent(m_village);
    m_town.reenact(encounter, kind);
}

} // namespace playbench
