#pragma once

#include "models/support/SandboxChoice.h"
#include "models/tournament/Lineup.h"
#include "views/nim/GameField.h"

namespace playbench {

/// Who plays, and the settings of the evening. It shows no file's name, since that may be an id.
class TournamentForm : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        Lineup lineup;
        TournamentSettings settings;
        std::size_t playoffSize;
        bool hasOutsidePlayers;
    };

    explicit TournamentForm(SandboxChoice sandbox);

    /// How to reach the class that is open in Grade. Without it, that class is not offered.
    void setTeamSource(std::function<GradebookModel*()> source);

    /// Both take the place of the sample field, and emit committed().
    void addPlayers(const QStringList& players);
    void takeGradedTeams(bool taken);

    /// Reads every field, so that each one at fault gets its note.
    std::optional<Choice> read();
    std::optional<std::chrono::minutes> length();

    /// Runs `use`, and shows an InputError of its beside the entrants. False if there was one.
    bool attempt(const std::function<void()>& use);

signals:
    /// Any change but that of the evening's length.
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
