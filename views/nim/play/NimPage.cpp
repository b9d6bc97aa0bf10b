#include "views/nim/play/NimPage.h"

#include "models/engine/nim/NimCommandText.h"
#include "models/engine/nim/analyse/Advice.h"
#include "models/support/SettingsStore.h"
#include "views/page/Remember.h"

namespace playbench {

NimPage::NimPage(SandboxChoice sandbox)
    : Page(tr("Tower Nim"), tr("Whoever takes the last stick wins."),
           {tr("A position is some piles of sticks, written with the next one first: 7 5 1 3. A "
               "move takes one or more sticks from that pile only."),
            gamesHelp(), tr("Click a stick to take it and all to its right."),
            tr("Easy moves at random. Medium plays well, but sometimes slips. Perfect wins "
               "whenever it can. After a game you can review your blunders: the moves that gave "
               "away a sure win.")}),
      m_sandbox(std::move(sandbox)) {
    buildMainArea();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("Digits, arrows"), tr("Choose how many sticks")},
                  {tr("Home, End"), tr("Choose all, or one")},
                  {tr("Enter"), tr("Take them")}});
    updateTabOrder();
    setFocusProxy(m_arena);
    connect(&m_match, &MatchModel::changed, this, &NimPage::showState);
    newGame();
}

QString NimPage::command() {
    return commandFor(m_match.game().tower());
}

void NimPage::open(const ChosenFile& file) {
    m_starter->box()->setCurrentIndex(0); // The person starts, or opening a file would run it.
    m_against->box()->setCurrentIndex(AnotherPlayer);
    if (file.game != nullptr) {
        m_game->setGame(*file.game);
    }
    m_opponent->chooseFile(file.path);
}

void NimPage::buildMainArea() {
    m_problems->setFixedHeight(14 * theme::grid);
    addTo(mainArea(), {m_banner, {m_arena, 1}, m_problems});
    QPushButton* retry = m_arena->resultPanel()->addButton("reset", tr("Play these piles again"));
    connect(retry, &QPushButton::clicked, this, &NimPage::newGame);
    connect(m_review, &QPushButton::clicked, &m_match, &MatchModel::reviewNext);
    for (const QPushButton* button : {retry, m_review}) {
        connect(button, &QPushButton::clicked, m_arena, qOverload<>(&QWidget::setFocus));
    }
    connect(m_banner, &SavedBanner::accepted, this, &NimPage::newGame);
    connect(m_arena, &PlayArena::chosen, &m_match, &MatchModel::take);
    connect(m_arena, &PlayArena::selectionChanged, this, &NimPage::showSelection);
}

void NimPage::buildPanel() {
    m_towerField->lineEdit()->setMaxLength(std::numeric_limits<int>::max());
    connect(m_towerField->addButton("dice", tr("Draw piles at random")), &QToolButton::clicked,
            this, &NimPage::drawTower);
    for (Field* field :
         std::initializer_list<Field*>{m_game, m_towerField, m_against, m_opponent, m_starter}) {
        panel()->addWidget(field);
        connect(field, &Field::committed, this, &NimPage::newGame);
    }
    rememberSettings();
    // Move the focus to the arena, or the first move's digits would be typed into this field.
    connect(m_towerField->lineEdit(), &QLineEdit::returnPressed, this, [this] {
        if (m_towerField->attempt(
                [this] { return parseTower(m_towerField->text().toStdString()); })) {
            m_arena->setFocus();
        }
    });
    QTableView* moves = makeTable(m_match.history(), tr("Moves"), 1);
    connect(m_match.history(), &QAbstractItemModel::rowsInserted, moves,
            &QTableView::scrollToBottom);
    panel()->addWidget(moves, 1);
}

void NimPage::rememberSettings() {
    remember("nim/tower", m_towerField,
             [](const QString& text) { parseTower(text.toStdString()); });
    remember("nim/game", m_game);
    remember("nim/against", m_against);
    remember("nim/starter", m_starter);
    m_opponent->remember("nim/opponent", PlayerField::Recall::BuiltInOnly);
}

void NimPage::buildRunBar() {
    QPushButton* restart = makeButton("reset", tr("Start again"));
    addTo(runBar(), {m_mainButton, m_undo, m_redo, m_hintButton});
    runBar()->addStretch();
    runBar()->addWidget(restart);
    m_mainButton->setMinimumWidth(18 * theme::grid);
    onPress(m_mainButton, Qt::Key_F5, this, &NimPage::pressMainButton);
    onPress(m_undo, QKeySequence::Undo, &m_match, &MatchModel::undo);
    onPress(m_redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &m_match, &MatchModel::redo);
    onPress(m_hintButton, Qt::Key_H, this, &NimPage::showHint);
    onPress(restart, QKeySequence::New, this, &NimPage::newGame);
    // Return the focus to the arena after each click, so that its keys keep working.
    for (const QPushButton* button : {m_mainButton, m_undo, m_redo, m_hintButton, restart}) {
        connect(button, &QPushButton::clicked, m_arena, qOverload<>(&QWidget::setFocus));
    }
}

void NimPage::newGame() {
    constexpr std::array levels{"random", "noisy-30", "perfect"};
    const int against = m_against->choice();
    const bool againstComputer = against != SecondPerson;
    m_opponent->setVisible(against == AnotherPlayer);
    std::optional<QString> opponent;
    if (against <= Perfect) {
        opponent = levels.at(against);
    } else if (againstComputer) {
        opponent = m_opponent->player();
    }
    auto tower = m_towerField->attempt(
        [this] { return parsePosition(m_towerField->text().toStdString(), m_game->game()); });
    if (tower && (opponent || !againstComputer)) {
        m_banner->watchPlayers(opponent ? QStringList{*opponent} : QStringList());
        m_towerField->tryAction([&] {
            m_match.start({std::move(*tower),
                           opponent,
                           static_cast<Side>(m_starter->choice()),
                           drawSeed(),
                           {.confinement = m_sandbox.get()},
                           against <= Perfect ? tr("%1 bot").arg(m_against->box()->currentText())
                                              : QString()});
            setTitle(qString(m_game->game().title));
        });
    }
}

void NimPage::drawTower() {
    m_towerField->setText(qString(MatchModel::drawTower().toString()));
    newGame();
}

void NimPage::pressMainButton() {
    if (m_match.isReviewing()) {
        m_match.reviewNext();
    } else if (m_match.isOver()) {
        drawTower();
    } else {
        m_match.take(std::max(1, m_arena->selection()));
    }
}

/// The first request gives the move, and a second the reason, so a student can stop at either.
void NimPage::showHint() {
    const Position& tower = m_match.game().tower();
    m_arena->select(tower.bestTake());
    Arena::Content content = m_arena->content();
    content.caption = {adviceText(tower), m_adviceShown ? reasonText(tower) : QString()};
    m_arena->setContent(content);
    m_hintButton->setText(tr("Why?"));
    m_adviceShown = true;
}

void NimPage::showState() {
    Arena::Content content{
        .players = {m_match.character(Side::Left), m_match.character(Side::Right)},
        .score = m_match.score(),
        .caption = m_match.caption(),
        .showsBlunder = m_match.isReviewing(),
        .moveTime = std::chrono::milliseconds(750)};
    const bool wasOver = m_arena->content().result || m_arena->content().showsBlunder;
    if (m_match.isReviewing()) {
        content.title = tr("Review. Press Undo to try this move again.");
    } else if (m_match.isOver()) {
        content.winner = m_match.game().winner();
        content.result = m_match.result();
        m_review->setVisible(!m_match.blunders().empty());
    }
    m_arena->setContent(content);
    if (content.winner == Side::Left && !wasOver) {
        m_arena->celebrate();
    }
    m_problems->setReport(m_match.problems());
    m_problems->setVisible(!m_match.problems().isEmpty());
    m_adviceShown = false;
    m_hintButton->setText(tr("Hint"));
    m_hintButton->setEnabled(m_match.awaitsPerson() && m_match.game().tower().isSolved());
    m_undo->setEnabled(m_match.canUndo());
    m_redo->setEnabled(m_match.canRedo());
    m_arena->setPlayable(m_match.awaitsPerson());
}

void NimPage::showSelection() {
    const bool over = m_match.isOver();
    if (m_match.isReviewing()) {
        relabel(m_mainButton, "next", tr("Next"));
        return;
    }
    relabel(m_mainButton, over ? "dice" : "check",
            over ? tr("New %1").arg(qString(m_game->game().noun))
                 : tr("Take %1").arg(countText(std::max(1, m_arena->selection()), "stick")));
    m_mainButton->setEnabled(over || m_match.awaitsPerson());
}

} // namespace playbench
