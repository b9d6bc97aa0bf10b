#include "views/town/TownPage.h"

#include "models/engine/text/CommandText.h"
#include "views/town/RunControls.h"
#include "views/town/TownNotice.h"
#include "views/town/edit/EditPanel.h"
#include "views/town/edit/PreferencesPanel.h"
#include "views/town/questions/QuestionsPanel.h"
#include "views/town/village/VillagePanel.h"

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
              "than its own. A kid whose first and last baskets are Incomparable cannot tell how "
              "it fared."),
           tr("The best trades are what an organiser could do with the same baskets: as many kids "
              "better off as possible, and nobody worse off."),
           tr("A kid's badge is its preference; its costume means nothing. Its face and its arrow "
              "show whether it is better or worse off than at the start."),
           tr("Drag a kid to a house or a friend to try one encounter. Click a kid or a basket for "
              "its history. An edit starts a new run from where you are, and can be undone."),
           tr("With My code, your visitHouse and meetFriend decide each encounter. The town stops "
              "at the first result that the rules do not allow.")},
          Stage::Baskets, std::move(work)),
      m_town(own<TownModel>(first)), m_document(own<TownDocument>(&m_town, first)),
      m_village(new VillagePanel(&m_town, &m_document, &m_history)),
      m_questions(new QuestionsPanel(this, &m_sweep, &m_town, &m_document)),
      m_edit(new EditPanel(&m_town, &m_document, &m_files)) {
    buildMainArea();
    buildRunBar();
    offerCommand();
    describeKeys(
        {{tr("Enter, arrows"), tr("In the village, choose a kid, and send it to somebody")},
         {tr("+, -, 0, Shift+arrows"), tr("In the village, zoom and pan")},
         {tr("F2, Delete"), tr("In a table, edit a cell or remove rows")}});
    updateTabOrder();
    connect(&m_town, &TownModel::restarted, this, [this, wasPlayable = true]() mutable {
        const bool hasJustBroken = wasPlayable && !m_town.isPlayable();
        wasPlayable = m_town.isPlayable();
        if (hasJustBroken) {
            m_tabs->setCurrent(m_edit);
            m_edit->showPreferences();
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
    m_edit->restoreLastTown();
}

void TownPage::open(const ChosenFile& file) {
    if (file.mayBeWork()) {
        CodePage::open(file);
    } else {
        m_files.open(file.path);
    }
}

QString TownPage::command() {
    if (m_tabs->current() == m_questions) {
        return m_questions->command();
    }
    const OwnWork& work = code().myWork().work();
    QStringList words{m_document.command()};
    for (const QString& word :
         code().isOn() ? QStringList{"--code", work.path} + work.flags() : QStringList()) {
        words << shellQuoted(word);
    }
    return words.join(' ');
}

/// Opens a failing test's town, and plays as many rounds as marking does, to show an unfair coin.
void TownPage::setUpCase(const QStringList& words) {
    if (m_files.mayDiscard()) {
        m_document.openCase(words);
        m_tabs->setCurrent(m_village);
        m_caseRounds = 2000;
        followCode();
    }
}

void TownPage::followCode() {
    if (code().canAnswer()) {
        m_town.useCode(code().session(), code().isOn() ? std::exchange(m_caseRounds, 0) : 0);
    } else {
        m_town.setRunning(false); // keep showing the last run
    }
}

void TownPage::openRun(const TownSettings& run) {
    if (run.own || m_files.mayDiscard()) {
        m_tabs->setCurrent(m_village);
        if (run.own) {
            m_document.restart([run](TownSettings& settings) { settings = run; });
        } else {
            m_document.generate(run);
        }
    }
}

void TownPage::showQuestions() {
    m_tabs->setCurrent(m_questions);
}

void TownPage::withPicture(const std::function<void(const Picture&)>& use) {
    if (m_tabs->current() == m_questions) {
        use(m_questions->figure()->picture());
    } else {
        CodePage::withPicture(use);
    }
}

QString TownPage::settingsText() const {
    return tr("Town: %1. Kids: %2. Houses: %3. Seed: %4.")
        .arg(m_document.title(), countText(m_town.town().kidCount()),
             countText(m_town.town().houseCount()), QString::number(m_town.simulation().seed()));
}

void TownPage::buildMainArea() {
    m_files.hasDraft = [this] { return m_edit->preferences()->hasDraft(); };
    m_tabs->addTab(tr("Village"), m_village);
    m_tabs->addTab(tr("Questions"), m_questions);
    m_tabs->addTab(tr("Edit"), m_edit);
    m_tabs->addBanner(makeTownNotice(&m_town, &m_document));
    addTo(m_tabs->header(), {makeUndoButtons(&m_document), m_edit->townList()});
    leaveOutOfPictures(m_tabs->headerWidget());
    mainArea()->setSpacing(theme::grid / 2);
    mainArea()->addWidget(m_tabs, 1);
    m_village->layout()->addWidget(pane());
    showWithCode(pane());
    showWithCode(m_village->coinTally());
    showWithCode(m_village->key(), false);
    connect(m_questions, &QuestionsPanel::runChosen, this, &TownPage::openRun);
    connect(&m_document, &TownDocument::wrote, this,
            [this](const QString& path) { announce(tr("Saved %1").arg(path)); });
}

void TownPage::buildRunBar() {
    auto* controls = new RunControls(&m_town);
    controls->menu()->addAction(tr("Log of the town"), this,
                                [this] { m_history.follow(HistoryModel::Everyone); });
    controls->menu()->addAction(tr("Zoom in"), this, [this] { m_village->view()->zoomBy(2); });
    controls->menu()->addAction(tr("Zoom out"), this, [this] { m_village->view()->zoomBy(0.5); });
    addTo(runBar(), {controls, m_questions->controls()});
    keepRunBar();
    const auto follow = [this, controls] {
        const bool asking = m_tabs->current() == m_questions;
        QWidget* shown = asking ? m_questions->controls() : controls;
        controls->setEnabled(m_town.isPlayable() && code().canAnswer());
        // In this order, or the window would widen to hold both.
        (asking ? controls : m_questions->controls())->hide();
        shown->show();
        setFocusProxy(shown);
    };
    connect(&m_town, &TownModel::restarted, controls, follow);
    connect(&code(), &StageCode::stateChanged, controls, follow);
    connect(m_tabs->bar(), &QTabBar::currentChanged, controls, follow);
    connect(m_tabs->bar(), &QTabBar::currentChanged, this,
            [this] { m_town.setRunning(m_town.isRunning() && m_tabs->current() != m_questions); });
    follow();
}

} // namespace playbench
