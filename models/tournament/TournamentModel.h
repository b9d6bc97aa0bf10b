#pragma once

#include "models/engine/tournament/Honours.h"
#include "models/nim/PlayerNames.h"
#include "models/support/TaskQueue.h"
#include "models/tournament/Lineup.h"

namespace playbench {

/// Plays a whole tournament in the background, league and playoff, before any of it is shown. So
/// watching cannot change a result. It also holds the names that the entrants are shown under.
class TournamentModel : public QObject {
    Q_OBJECT

public:
    enum class State { Empty, Playing, Ready, Failed };

    /// An entrant that cannot play: "Team 7", "does not compile".
    struct Absent {
        QString name;
        QString reason;
    };

    TournamentModel();

    /// Starts playing in the background. If it throws InputError, the last tournament is unchanged.
    void start(const Lineup& lineup, TournamentSettings settings, std::size_t playoffSize);
    void clear();

    State state() const { return m_state; }
    const TournamentSettings& settings() const { return m_settings; }

    /// Returns a progress message while playing, the error after a failure, and otherwise an empty
    /// string.
    const QString& status() const { return m_status; }

    /// Returns the league's results. Until the state is Ready, only the names are filled in.
    const TournamentResult& league() const { return m_league; }
    const Playoff& playoff() const { return m_playoff; }

    /// Returns the indices of the entries known so far that can play.
    std::vector<std::size_t> entrants() const;

    /// Returns the entries known so far that cannot play, each with the reason.
    std::vector<Absent> absent() const;

    /// Returns the standings for the whole league or some of its rounds, without absent entrants.
    std::vector<TournamentResult::Standing> tableOf(const TournamentResult& results) const;

    PlayerNames* names() { return &m_names; }

    /// Returns the name, face and colour with which an entry is shown.
    Character character(std::size_t entry) const;
    /// Returns a function that gives an entrant's displayed name from its index.
    NameOf nameOf() const {
        return [this](std::size_t entry) { return character(entry).name; };
    }

signals:
    /// Emitted when the state, the status or a player's name changes.
    void changed();

    /// Emitted when state() is set, just before changed().
    void stateChanged();

private:
    void pollLeague(const Job<TournamentResult>& job, bool hasEnded);
    /// Stores the league's results so far, and updates the entrants' names from them.
    void takeLeague(TournamentResult league);
    void setState(State state, const QString& status = {});

    State m_state = State::Empty;
    QString m_status;
    TournamentSettings m_settings;
    std::size_t m_playoffSize = 0;
    QStringList m_labels;
    TournamentResult m_league;
    Playoff m_playoff;
    PlayerNames m_names; ///< a row for each entry that is known
    TaskQueue m_tasks;
};

} // namespace playbench
