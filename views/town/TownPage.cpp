#include "views/town/TownPage.h"

#include "views/town/EncounterLogDelegate.h"
#include "views/town/SatisfactionPanel.h"
#include "views/town/StreetView.h"
#include "views/widgets/SpeedControl.h"

#include <QStackedWidget>
#include <QTabBar>

namespace playbench {

TownPage::TownPage()
    : Page(tr("Town"), tr("Kids swap baskets of fruit, each by a preference of their own."),
           {tr("In a round, every kid visits one house at random. Then the kids are paired at "
               "random, and each pair meets. Baskets are never made or lost."),
            tr("A kid judges the offered basket against its own. Better or Equal: it wants the "
               "swap. Worse: it is opposed. Incomparable: it is undecided."),
            tr("If anyone is opposed there is no swap. Otherwise, if anyone is undecided, one fair "
               "coin decides. A house keeps whatever is left."),
            tr("Satisfaction is 1 minus the share of the town's baskets that a kid rates Better "
               "than its own. A coin can leave a kid worse off.")}) {
    buildStage();
    buildPanel();
    buildRunBar();
    orderTabs();
    connect(&m_town, &TownModel::advanced, this, &TownPage::showProgress);
    showProgress();
}

void TownPage::buildStage() {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("View of the town"));
    tabs->setUsesScrollButtons(false);
    tabs->addTab(tr("Street"));
    tabs->addTab(tr("Table of kids"));
    auto* views = new QStackedWidget;
    views->addWidget(new StreetView(&m_town));
    views->addWidget(new Card(makeTable(&m_town, tr("Table of kids"), TownModel::Name)));
    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(tabs, &QTabBar::currentChanged, m_drawn, &QLabel::setHidden);

    auto* header = new QHBoxLayout;
    header->addWidget(tabs);
    header->addWidget(m_drawn);
    header->addWidget(m_progress, 1);
    m_progress->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setMinimumWidth(1);
    auto* top = new QVBoxLayout;
    top->setSpacing(0);
    top->addLayout(header);
    top->addWidget(views, 1);

    auto* encounter = new Card(m_encounter);
    auto* satisfaction = new SatisfactionPanel(&m_town);
    for (QWidget* part : std::initializer_list<QWidget*>{views, encounter, satisfaction}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(encounter, 5);
    bottom->addWidget(satisfaction, 3);
    stage()->addLayout(top, 1);
    stage()->addLayout(bottom, 1);
}

void TownPage::buildPanel() {
    addSetting({m_kids, m_houses});
    addSetting({m_seed});
    connect(m_kids, &Field::committed, this, [this] {
        // The houses follow the kids, unless the user has chosen a number of their own.
        const auto kids = m_kids->value();
        if (kids && m_houses->value() == usualHouseCount(m_town.town().kidCount())) {
            m_houses->setValue(usualHouseCount(*kids));
        }
    });
    for (const Field* field : std::initializer_list<Field*>{m_kids, m_houses, m_seed}) {
        connect(field, &Field::committed, this, &TownPage::reset);
    }

    auto* log = new QListView;
    log->setAccessibleName(tr("Log"));
    log->setModel(m_town.log());
    log->setItemDelegate(new EncounterLogDelegate(log));
    log->setFrameShape(QFrame::NoFrame);
    log->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    log->setResizeMode(QListView::Adjust);
    const auto showEntry = [this](const QModelIndex& entry) {
        m_town.setRunning(false);
        m_encounter->showEncounter(m_town.log()->encounter(entry.row()));
    };
    connect(log, &QListView::pressed, this, showEntry);
    connect(log, &QListView::activated, this, showEntry);
    connect(&m_town, &TownModel::advanced, log, &QListView::clearSelection);
    panel()->addWidget(makeCaption(tr("Log, newest first"), theme::Type::Strong));
    panel()->addWidget(log, 1);
}

void TownPage::buildRunBar() {
    QPushButton* step = makeButton("step", tr("Step"), Emphasis::Primary);
    QPushButton* round = makeButton("next-round", tr("Next round"));
    QPushButton* run = makeButton("play", tr("Run"));
    QPushButton* restart = makeButton("reset", tr("Reset"));
    auto* speed = new SpeedControl(TownModel::speedNames());
    run->setMinimumWidth(12 * theme::grid);
    for (QWidget* control : std::initializer_list<QWidget*>{step, round, run, speed}) {
        runBar()->addWidget(control);
    }
    runBar()->addStretch();
    runBar()->addWidget(restart);
    setFocusProxy(step);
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
    connect(restart, &QPushButton::clicked, this, &TownPage::reset);
    connect(speed, &SpeedControl::speedChanged, &m_town, &TownModel::setSpeed);
    connect(&m_town, &TownModel::runningChanged, this, [this, run] {
        relabel(run, m_town.isRunning() ? "pause" : "play",
                m_town.isRunning() ? tr("Pause") : tr("Run"));
    });
}

void TownPage::reset() {
    const auto kids = m_kids->value();
    const auto houses = m_houses->value();
    const auto seed = m_seed->value();
    if (kids && houses && seed) {
        m_town.reset({.kids = *kids, .houses = houses, .seed = *seed});
    }
}

void TownPage::showProgress() {
    const Simulation& simulation = m_town.simulation();
    const TownCounts& counts = simulation.counts();
    const QString swaps = countText(counts.swaps, "swap");
    m_progress->setText(simulation.encountersIntoRound() == 0
                            ? tr("%1, %2").arg(countText(counts.rounds, "round"), swaps)
                            : tr("Round %1, step %2 of %3, %4")
                                  .arg(countText(counts.rounds + 1),
                                       countText(simulation.encountersIntoRound()),
                                       countText(simulation.encountersPerRound()), swaps));
    const bool allDrawn = m_town.town().kidCount() <= StreetScene::mostKids &&
                          m_town.town().houseCount() <= StreetScene::mostHouses;
    m_drawn->setText(allDrawn ? QString() : tr("One street of many"));
}

} // namespace playbench
