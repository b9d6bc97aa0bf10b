#include "views/tournament/TournamentForm.h"

#include "views/page/Remember.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace playbench {
namespace {

constexpr auto entrantsKey = "tournament/players";

} // namespace

TournamentForm::TournamentForm(SandboxChoice sandbox) : m_sandbox(std::move(sandbox)) {
    setLayout(makeColumn(
        {makeColumn({m_entrants, m_summary}, theme::grid / 2), m_game, m_length, m_playoff,
         makeRow({{m_piles, 1, Qt::AlignTop}, {m_maxSize, 1, Qt::AlignTop}}), m_games, m_seed},
        theme::grid));
    for (const Field* field : findChildren<Field*>()) {
        connect(field, &Field::committed, this,
                field == m_length ? &TournamentForm::lengthCommitted : &TournamentForm::committed);
    }
    const QVariant stored = SettingsStore::value(entrantsKey);
    m_players = stored.isValid() ? stored.toString().split('\n', Qt::SkipEmptyParts)
                                 : Lineup::sampleField();
    remember("tournament/class", m_takesGradedTeams);
    remember("tournament/game", m_game);
    remember("tournament/minutes", m_length);
    remember("tournament/playoff", m_playoff);
    remember("tournament/piles", m_piles);
    remember("tournament/max-size", m_maxSize);
    remember("tournament/games", m_games);
    remember("tournament/seed", m_seed);
}

QPushButton* TournamentForm::makeEntrantsButton() {
    QPushButton* button = makeButton("plus", tr("Choose who plays"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("Add &players or a download…"), this, [this] {
        addPlayers(QFileDialog::getOpenFileNames(
            this, tr("Add entrants"), {},
            tr("Players and downloads (*.java *.py *.cpp *.cc *.cxx *.zip);;All files (*)")));
    });
    menu->addAction(tr("Add a &folder…"), this, [this] {
        addPlayers({QFileDialog::getExistingDirectory(this, tr("Add a team or a class"))});
    });
    QMenu* builtIns = menu->addMenu(tr("Add a &built-in player"));
    for (const BuiltInPlayer& player : builtInPlayers()) {
        const QString name = qString(toText(player));
        builtIns->addAction(name, this, [this, name] { setPlayers(m_players << name); });
    }
    m_takesGradedTeams->setCheckable(true);
    m_takesGradedTeams->setVisible(false);
    connect(m_takesGradedTeams, &QAction::triggered, this, &TournamentForm::takeGradedTeams);
    menu->addAction(m_takesGradedTeams);
    menu->addSeparator();
    menu->addAction(tr("&Edit the list…"), this, [this] {
        bool isAccepted = false;
        const QString text = QInputDialog::getMultiLineText(
            this, tr("Entrants"), tr("A player or a download on each line:"), m_players.join('\n'),
            &isAccepted);
        if (isAccepted) {
            setPlayers(text.split('\n'));
        }
    });
    menu->addAction(tr("Only the &sample field"), this, [this] {
        m_takesGradedTeams->setChecked(false);
        setPlayers(Lineup::sampleField());
    });
    button->setMenu(menu);
    return button;
}

void TournamentForm::setTeamSource(std::function<GradebookModel*()> source) {
    m_teamSource = std::move(source);
    m_takesGradedTeams->setVisible(true);
    if (m_takesGradedTeams->isChecked()) {
        emit committed();
    }
}

void TournamentForm::addPlayers(const QStringList& players) {
    if (!players.join("").isEmpty()) {
        const QStringList kept = m_players == Lineup::sampleField() ? QStringList() : m_players;
        QStringList all = kept;
        std::ranges::copy_if(players, std::back_inserter(all),
                             [&](const QString& player) { return !kept.contains(player); });
        setPlayers(all);
    }
}

void TournamentForm::takeGradedTeams(bool taken) {
    m_takesGradedTeams->setChecked(taken);
    setPlayers(taken && m_players == Lineup::sampleField() ? QStringList() : m_players);
}

void TournamentForm::setPlayers(QStringList players) {
    players.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    m_players =
        players.isEmpty() && !m_takesGradedTeams->isChecked() ? Lineup::sampleField() : players;
    SettingsStore::setValue(entrantsKey, m_players.join('\n'));
    emit committed();
}

QString TournamentForm::summary() const {
    QString all;
    if (!m_takesGradedTeams->isChecked()) {
        all = m_players == Lineup::sampleField()
                  ? tr("A sample field")
                  : tr("%1 on the list").arg(countText(m_players.size(), "item"));
    } else if (m_players.isEmpty()) {
        all = tr("The class in Grade");
    } else {
        all = tr("The class in Grade, and %1 more").arg(countText(m_players.size()));
    }
    return tr("%1. Drop a download or some players here.").arg(all);
}

std::optional<TournamentForm::Choice> TournamentForm::read() {
    m_summary->setText(summary());
    const Lineup lineup{m_takesGradedTeams->isChecked() && m_teamSource ? m_teamSource() : nullptr,
                        m_players};
    const auto hasOutside = m_entrants->attempt([&] { return lineup.hasOutsidePlayers(); });
    const auto piles = m_piles->value();
    const auto maxSize = m_maxSize->value();
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    if (!hasOutside || !piles || !maxSize || !games || !seed) {
        return std::nullopt;
    }
    return Choice{lineup,
                  {.piles = *piles,
                   .maxSize = *maxSize,
                   .games = *games,
                   .seed = *seed,
                   .programs = {.confinement = m_sandbox.get(), .game = &m_game->game()}},
                  m_playoff->choice() == 0 ? 4U : 8U,
                  *hasOutside};
}

std::optional<std::chrono::minutes> TournamentForm::length() {
    const auto minutes = m_length->value();
    return minutes ? std::optional(std::chrono::minutes(*minutes)) : std::nullopt;
}

} // namespace playbench
