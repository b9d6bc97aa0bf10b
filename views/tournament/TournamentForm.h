#pragma once

#include "models/support/SandboxChoice.h"
#include "models/tournament/Lineup.h"
#include "views/nim/GameField.h"

namespace playbench {

/// The form for a tournament's entrants and settings. It shows no file names, because they may
/// contain student ids.
class TournamentForm : public QWidget {
    Q_OBJECT

public:
    /// What the form holds. An outside player is a program that is not built in.
    struct Choice {
        Lineup lineup;
        TournamentSettings settings;
        std::size_t playoffSize;
        bool hasOutsidePlayers;
    };

    explicit TournamentForm(SandboxChoice sandbox);

    /// Sets the callback that returns the Grade page's gradebook. Until then, its teams are not
    /// offered as entrants.
    void setTeamSource(std::function<GradebookModel*()> source);

    /// Adds players or downloads, replacing the default sample players, and emits committed().
    void addPlayers(const QStringList& players);

    /// Includes or excludes the Grade page's teams, and emits committed(). Including them replaces
    /// the default sample players.
    void takeGradedTeams(bool taken);

    /// Returns the chosen settings, or nullopt if any field is invalid. Every invalid field shows
    /// its error.
    std::optional<Choice> read();

    /// Returns the evening's duration, or nullopt if that field is invalid.
    std::optional<std::chrono::minutes> length();

    /// Calls `action`. If it throws InputError, shows the message by the entrants field.
    void tryAction(const std::function<void()>& action) { m_entrants->tryAction(action); }

signals:
    /// Emitted when the user changes any setting except the evening's length.
    void committed();
    void lengthCommitted();

private:
    QPushButton* makeEntrantsButton();
    void setPlayers(QStringList players);
    QString summary() const;

    SandboxChoice m_sandbox;
    const TournamentSettings m_defaults;
    std::function<GradebookModel*()> m_teamSource;
    QStringList m_players;
    QAction* m_takesGradedTeams = new QAction(tr("The &class in Grade"), this);
    QLabel* m_summary = makeLabel({}, theme::Type::Body, Tone::Muted);
    Field* m_entrants = new Field(tr("Entrants"), makeEntrantsButton());
    GameField* m_game = new GameField;
    NumberField* m_length = new NumberField(tr("The evening, in minutes"),
                                            {"The length of the evening, in minutes,", 1, 600}, 3);
    ChoiceField* m_playoff =
        new ChoiceField(tr("Playoff"), {tr("The top four"), tr("The top eight")});
    NumberField* m_piles = new NumberField(tr("Piles"), outsidePilesRange, m_defaults.piles);
    NumberField* m_maxSize = new NumberField(tr("Largest pile"), maxSizeRange, m_defaults.maxSize);
    NumberField* m_games =
        new NumberField(tr("Games for each pair"), pairingGamesRange, m_defaults.games);
    SeedField* m_seed = new SeedField;
};

} // namespace playbench
