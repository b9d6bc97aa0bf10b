#include "views/grading/tournament/TournamentSection.h"

#include "models/engine/text/Wording.h"
#include "views/grading/tournament/CrossTable.h"
#include "views/nim/NamesDialog.h"
#include "views/widgets/Card.h"
#include "views/widgets/Remember.h"

#include <QShortcut>

namespace playbench {

TournamentSection::TournamentSection(GradebookModel* graded, SandboxChoice sandbox, QWidget* page)
    : Section(page), m_gradebook(graded), m_sandbox(std::move(sandbox)) {
    buildStage();
    buildPanel();

    m_progress->setAccessibleName(tr("Progress"));
    addShortcut(m_main, Qt::Key_F5);
    new QShortcut(Qt::SHIFT | Qt::Key_F5, m_main, &m_tournament, &TournamentModel::stop);
    runBar->addWidget(m_main);
    runBar->addWidget(makeNamesButton(m_tournament.names()));
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_progress, 1);
    connect(m_main, &QPushButton::clicked, this,
            [this] { m_tournament.isRunning() ? m_tournament.stop() : start(); });
    connect(&m_tournament, &TournamentModel::changed, this, &TournamentSection::showState);
    connect(graded, &GradebookModel::changed, this, &TournamentSection::showState);
    connect(m_who, &Field::committed, this, &TournamentSection::showState);
    showState();
}

void TournamentSection::addPlayer(const QString& player) {
    m_list->appendPlainText(player);
}

void TournamentSection::buildStage() {
    auto* card = new Card;
    card->column()->addWidget(m_headline);
    card->column()->addWidget(m_detail);
    auto* table = new CrossTable(&m_tournament);
    connect(table, &CrossTable::meetingChosen, this,
            [this](int row, int opponent) { emit duelChosen(m_tournament.duel(row, opponent)); });
    card->column()->addWidget(table, 1);
    stage->addWidget(card);
}

void TournamentSection::buildPanel() {
    m_list->setTabChangesFocus(true);
    m_list->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_list->setAcceptDrops(false);
    m_list->setFixedHeight(11 * theme::grid);
    m_players->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_who, m_players, m_tower, m_games, m_seed}) {
        panel->addWidget(field);
    }
    panel->addStretch();

    // Any text is kept: a player that has gone is pointed out at the start.
    const QString playersKey = "class/tournament-players";
    const TextCheck anyText = [](const std::string&) {};
    m_list->setPlainText(recallText(playersKey, anyText).value_or(m_list->toPlainText()));
    connect(m_list, &QPlainTextEdit::textChanged, this,
            [=, this] { memorise(playersKey, m_list->toPlainText(), anyText); });
    remember("class/tournament-who", m_who);
    remember("class/tournament-games", m_games);
    remember("class/tournament-seed", m_seed);
}

Lineup TournamentSection::lineup() const {
    QStringList players = m_list->toPlainText().split('\n');
    players.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return {m_who->choice() == 0 ? m_gradebook : nullptr, players};
}

/// Reads every field, so that each one at fault gets its note.
std::optional<TournamentSettings> TournamentSection::readSettings() {
    TournamentSettings settings{.programs = {.confinement = m_sandbox.get()}};
    const auto entries = m_players->attempt([this] { return lineup().entries(); });
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    if (!m_tower->readInto(settings.piles, settings.maxSize) || !entries || !games || !seed) {
        return std::nullopt;
    }
    settings.games = *games;
    settings.seed = *seed;
    return settings;
}

QString TournamentSection::command() {
    const auto settings = readSettings();
    return settings ? lineup().command(*settings) : QString();
}

void TournamentSection::start() {
    if (const auto settings = readSettings()) {
        m_players->attempt([&] {
            m_tournament.start(lineup().entries(), *settings, lineup().players);
            return true;
        });
    }
}

void TournamentSection::showState() {
    relabel(m_main, m_tournament.isRunning() ? "stop" : "trophy",
            m_tournament.isRunning() ? tr("Stop") : tr("Start"));
    m_progress->setValue(qRound(100 * m_tournament.progress()));
    m_headline->setText(m_tournament.headline());
    QStringList detail{
        m_tournament.rowCount() > 0
            ? tr("A cell is the row's percentage of wins against the column's player. Click it to "
                 "watch those two.")
            : tr("Press Start. Every pair meets the same towers, each from both sides. Players "
                 "appear under their own names, never with ids or marks.")};
    if (lineup().graded != nullptr) {
        detail << (m_gradebook->submissions().empty() && m_gradebook->isBusy()
                       ? tr("Reading the class…")
                   : m_gradebook->submissions().empty()
                       ? m_gradebook->notice()
                       : tr("%1: %2.").arg(m_gradebook->title(),
                                           countText(m_gradebook->submissions().size(), "team")));
    }
    m_detail->setText((detail + m_tournament.remarks()).join(' '));
}

} // namespace playbench
