#include "views/cards/MemoryPage.h"

namespace playbench {

MemoryPage::MemoryPage()
    : Page(tr("Memory"), tr("Find the pairs of Forneymon."),
           {tr("A turn flips two cards. They match when both the species and the name are the "
               "same. A pair is taken and the same player goes again; otherwise the turn passes."),
            tr("Most pairs wins. Alone, try for the fewest turns. The computer knows only cards "
               "that have been shown."),
            tr("With the keyboard, move with the arrow keys and flip with Space or Enter.")}) {
    auto* header = new QHBoxLayout;
    header->addWidget(m_status, 1);
    header->addWidget(m_score);
    auto* card = new Card;
    card->column()->addLayout(header);
    card->column()->addWidget(m_board, 1);
    stage()->addWidget(card);

    for (Field* field : std::initializer_list<Field*>{m_players, m_pairs, m_seed}) {
        addSetting({field});
        connect(field, &Field::committed, this, &MemoryPage::deal);
    }
    panel()->addWidget(
        makeLabel(tr("The same seed gives the same deal, so two people can try one board."),
                  theme::Type::Body, Tone::Muted));
    panel()->addStretch();

    QPushButton* newGame = makeButton("dice", tr("New game"), Emphasis::Primary);
    newGame->setMinimumWidth(0);
    addShortcut(newGame, QKeySequence::New);
    runBar()->addWidget(newGame);
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(m_commentary, 1);
    connect(newGame, &QPushButton::clicked, this, [this] {
        m_seed->setValue(drawSeed());
        deal();
        m_board->setFocus();
    });
    connect(m_board, &BoardView::cardChosen, &m_deck, &DeckModel::flip);
    connect(&m_deck, &DeckModel::changed, this, &MemoryPage::showState);

    orderTabs();
    setFocusProxy(m_board);
    deal();
}

void MemoryPage::deal() {
    const auto pairs = m_pairs->value();
    const auto seed = m_seed->value();
    if (pairs && seed) {
        m_deck.deal({*pairs, static_cast<MemorySettings::Players>(m_players->choice()), *seed});
    }
}

void MemoryPage::showState() {
    m_status->setText(m_deck.status());
    setTone(m_status, m_deck.game().isOver() ? Tone::Accent : Tone::Plain);
    m_score->setText(m_deck.score());
    m_commentary->setText(m_deck.commentary());
    m_board->setAccessibleDescription(m_deck.status() + ". " + m_deck.commentary());
}

} // namespace playbench
