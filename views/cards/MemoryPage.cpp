#include "views/cards/MemoryPage.h"

#include "views/cards/BenchPanels.h"
#include "views/page/Remember.h"
#include "views/scores/ScoreActions.h"

namespace playbench {

MemoryPage::MemoryPage(GameClock clock, GameStore& store, std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Memory"), tr("Find the pairs of Forneymon."),
          {tr("A turn flips two cards. They match when both the species and the name are the "
              "same. A pair is taken and the same player goes again; otherwise the turn passes."),
           tr("Most pairs wins. Alone, try for the fewest turns: par, rounded up, earns three "
              "stars. The computer knows only cards that have been shown."),
           tr("With My code, the game and the bench run on your own cards. The game stops at the "
              "first wrong answer.")},
          Stage::Cards, std::move(work)),
      m_deck(own<DeckModel>(std::move(clock))), m_keeper(own<GameSaver>(&m_deck, store)) {
    buildMainArea();
    buildPanel();
    buildRunBar();
    describeKeys({{tr("Arrows"), tr("Move between the cards")}, {tr("Space, Enter"), tr("Flip")}});
    updateTabOrder();
    setFocusProxy(m_table);

    new ScoreActions(this, m_notices, m_keeper.best());
    connect(&m_deck, &DeckModel::modelReset, this, &MemoryPage::showSettings);
    connect(&m_deck, &DeckModel::changed, this, &MemoryPage::showState);
    connect(&m_keeper, &GameSaver::storeUsed, this, &MemoryPage::showState);

    connect(m_table, &MemoryTable::gameWanted, this, [this](std::size_t pairs) {
        m_table->setFocus();
        m_pairs->setValue(pairs);
        dealAnew();
    });
    remember("memory/players", m_players);
    remember("memory/pairs", m_pairs);
    dealAnew();
    m_keeper.resume();
}

void MemoryPage::setUpCase(const QStringList& words) {
    m_tabs->bar()->setCurrentIndex(BenchTab);
    m_bench.showCase(words);
}

void MemoryPage::showCall() {
    const bool isBench = m_tabs->bar()->currentIndex() == BenchTab;
    pane()->setVisible(isBench || code().isOn());
    pane()->showCall(isBench ? m_bench.currentCall() : m_gameOnCode.lastCall(),
                     tr("Turn a card over. Your flip, toString and match will be called."));
}

void MemoryPage::buildMainArea() {
    m_tabs->addTab(tr("Game"), m_table);
    m_tabs->addTab(tr("Card bench"), new BenchTable(&m_bench));
    m_tabs->header()->addWidget(m_status);
    showOnlyOn(GameTab, m_status);
    mainArea()->setSpacing(theme::grid / 2);
    addTo(mainArea(), {m_notices, {m_tabs, 1}, pane()});
    m_bench.setInUse(false);
    connect(&m_bench, &BenchModel::changed, this, &MemoryPage::showCall);
    connect(&m_gameOnCode, &MemoryOnStudentCode::changed, this, &MemoryPage::showCall);
    showCall();

    QTabBar* bar = m_tabs->bar();
    hideWhenPresenting(bar);
    connect(bar, &QTabBar::currentChanged, this, [this, bar](int tab) {
        m_bench.setInUse(tab == BenchTab);
        m_gameOnCode.setInUse(tab == GameTab);
        setFocusProxy(tab == GameTab ? static_cast<QWidget*>(m_table) : bar);
        if (bar->underMouse()) {
            setFocus();
        }
    });
}

void MemoryPage::buildPanel() {
    for (Field* field : std::initializer_list<Field*>{m_players, m_pairs, m_seed}) {
        panel()->addWidget(field);
        showOnlyOn(GameTab, field);
        connect(field, &Field::committed, this, [this] {
            // Choosing what is chosen already must not throw a game away.
            if (const auto chosen = chosenSettings(); chosen && *chosen != m_deck.settings()) {
                m_deck.deal(*chosen);
            }
        });
    }
    m_seed->setToolTip(tr("The same seed and number of pairs give the same deal, to share."));
    auto* benchSettings = new BenchSettings(&m_bench);
    addTo(panel(), {m_bestList, benchSettings});
    panel()->addStretch();
    showOnlyOn(GameTab, m_bestList);
    showOnlyOn(BenchTab, benchSettings);
}

void MemoryPage::buildRunBar() {
    QPushButton* newGame = makeButton("dice", tr("New game"), Emphasis::Primary);
    newGame->setMinimumWidth(0);
    addShortcut(newGame, QKeySequence::New);
    connect(newGame, &QPushButton::clicked, this, [this] {
        dealAnew();
        m_table->setFocus();
    });
    runBar()->addWidget(newGame);
    showOnlyOn(GameTab, newGame);

    for (std::size_t which = 0; which < BenchModel::cardCount; ++which) {
        QPushButton* flip = makeButton("swap", tr("Flip %1").arg(BenchModel::letterOf(which)));
        connect(flip, &QPushButton::clicked, this, [this, which] { m_bench.flip(which); });
        connect(&m_bench, &BenchModel::changed, flip,
                [this, flip, which] { flip->setEnabled(m_bench.canFlip(which)); });
        runBar()->addWidget(flip);
        showOnlyOn(BenchTab, flip);
    }
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(m_commentary, 1);
    runBar()->addStretch();
    showOnlyOn(GameTab, m_commentary);
}

void MemoryPage::showOnlyOn(Tab tab, QWidget* widget) {
    if (tab != m_tabs->bar()->currentIndex()) {
        widget->hide();
    }
    connect(m_tabs->bar(), &QTabBar::currentChanged, widget,
            [tab, widget](int current) { widget->setVisible(current == tab); });
}

std::optional<MemorySettings> MemoryPage::chosenSettings() {
    const auto pairs = m_pairs->value();
    const auto seed = m_seed->value();
    if (!pairs || !seed) {
        return std::nullopt;
    }
    return MemorySettings{*pairs, static_cast<MemorySettings::Players>(m_players->choice()), *seed};
}

void MemoryPage::dealAnew() {
    if (m_pairs->value()) {
        m_seed->setValue(drawSeed());
        m_deck.deal(chosenSettings().value());
    }
}

void MemoryPage::showSettings() {
    const MemorySettings& settings = m_deck.settings();
    m_players->box()->setCurrentIndex(static_cast<int>(settings.players));
    m_pairs->setValue(settings.pairs);
    m_seed->setValue(settings.seed);
    m_bestList->setTitle(tr("Best alone, with %1 pairs").arg(settings.pairs));
}

void MemoryPage::showState() {
    const MemoryGame& game = m_deck.game();
    m_status->setText(m_deck.status());
    setTone(m_status, game.isOver() ? Tone::Accent : Tone::Plain);
    // At the end the result has a card of its own.
    m_commentary->setText(game.isOver() ? QString() : m_deck.commentary());
    setTone(m_commentary, game.showsMismatch() ? Tone::Danger : Tone::Plain);
    m_notices->warn(m_keeper.best()->takeNotice());
}

} // namespace playbench
