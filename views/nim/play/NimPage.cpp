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
    buildStage();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("Digits, arrows"), tr("Choose how many sticks")},
                  {tr("Home, End"), tr("Choose all, or one")},
                  {tr("Enter"), tr("Take them")}});
    orderTabs();
    setFocusProxy(m_tower);
    connect(&m_match, &MatchModel::changed, this, &NimPage::showState);
    newGame();
}

QString NimPage::command() {
    return commandFor(m_match.game().tower());
}

void NimPage::open(const QString& path) {
    m_starter->box()->setCurrentIndex(0); // or merely opening a file would run it
    m_against->box()->setCurrentIndex(AnotherPlayer);
    if (const NimRules* game = gameOfPlayerFile(path)) {
        m_game->setGame(*game);
    }
    m_opponent->chooseFile(path);
}

void NimPage::buildStage() {
    m_trouble->setFixedHeight(14 * theme::grid);
    addTo(stage(), {m_banner, {m_tower, 1}, m_trouble});
    QPushButton* retry = m_tower->resultPanel()->addButton("reset", tr("Play these piles again"));
    connect(retry, &QPushButton::clicked, this, &NimPage::newGame);
    connect(m_review, &QPushButton::clicked, &m_match, &MatchModel::reviewNext);
    for (const QPushButton* button : {retry, m_review}) {
        connect(button, &QPushButton::clicked, m_tower, qOverload<>(&QWidget::setFocus));
    }
    connect(m_banner, &SavedBanner::accepted, this, &NimPage::newGame);
    connect(m_tower, &PlayArena::chosen, &m_match, &MatchModel::take);
    connect(m_tower, &PlayArena::selectionChanged, this, &NimPage::showSelection);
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
    // Or the digits of the first move would go into the tower.
    connect(m_towerField->lineEdit(), &QLineEdit::returnPressed, this, [this] {
        if (m_towerField->attempt(
                [this] { return parseTower(m_towerField->text().toStdString()); })) {
            m_tower->setFocus();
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
    addTo(runBar(), {m_main, m_undo, m_redo, m_hintButton});
    runBar()->addStretch();
    runBar()->addWidget(restart);
    m_main->setMinimumWidth(18 * theme::grid);
    onPress(m_main, Qt::Key_F5, this, &NimPage::pressMainButton);
    onPress(m_undo, QKeySequence::Undo, &m_match, &MatchModel::undo);
    onPress(m_redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &m_match, &MatchModel::redo);
    onPress(m_hintButton, Qt::Key_H, this, &NimPage::showHint);
    onPress(restart, QKeySequence::New, this, &NimPage::newGame);
    // The keys go on working on the tower after any button.
    for (const QPushButton* button : {m_main, m_undo, m_redo, m_hintButton, restart}) {
        connect(button, &QPushButton::clicked, m_tower, qOverload<>(&QWidget::setFocus));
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
        m_towerField->attempt([&] {
            m_match.start({std::move(*tower),
                           opponent,
                           static_cast<Side>(m_starter->choice()),
                           drawSeed(),
                           {.confinement = m_sandbox.get()},
                           against <= Perfect ? tr("%1 bot").arg(m_against->box()->currentText())
                                              : QString()});
            setTitle(qString(m_game->game().title));
            return true;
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
        m_match.take(std::max(1, m_tower->selection()));
    }
}

/// The first request gives the move, and a second the reason, so a student can stop at either.
void NimPage::showHint() {
    const Position& tower = m_match.game().tower();
    m_tower->select(tower.bestTake());
    Arena::Content content = m_tower->content();
    content.caption = {adviceText(tower), m_adviceShown ? reasonText(tower) : QString()};
    m_tower->setContent(content);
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
    const bool wasOver = m_tower->content().result || m_tower->content().showsBlunder;
    if (m_match.isReviewing()) {
        content.title = tr("Review. Press Undo to try this move again.");
    } else if (m_match.isOver()) {
        content.winner = m_match.game().winner();
        content.result = m_match.result();
        m_review->setVisible(!m_match.blunders().empty());
    }
    m_tower->setContent(content);
    if (content.winner == Side::Left && !wasOver) {
        m_tower->celebrate();
    }
    m_trouble->setReport(m_match.trouble());
    m_trouble->setVisible(!m_match.trouble().isEmpty());
    m_adviceShown = false;
    m_hintButton->setText(tr("Hint"));
    m_hintButton->setEnabled(m_match.awaitsPerson() && m_match.game().tower().isSolved());
    m_undo->setEnabled(m_match.canUndo());
    m_redo->setEnabled(m_match.canRedo());
    m_tower->setPlayable(m_match.awaitsPerson());
}

void NimPage::showSelection() {
    const bool over = m_match.isOver();
    if (m_match.isReviewing()) {
        relabel(m_main, "next", tr("Next"));
        return;
    }
    relabel(m_main, over ? "dice" : "check",
            over ? tr("New %1").arg(qString(m_game->game().noun))
                 : tr("Take %1").arg(countText(std::max(1, m_tower->selection()), "stick")));
    m_main->setEnabled(over || m_match.awaitsPerson());
}

} // namespace playbench
