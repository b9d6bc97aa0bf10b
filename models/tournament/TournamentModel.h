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

    /// Throws InputError, and then leaves the last tournament as it was.
    void start(const Lineup& lineup, TournamentSettings settings, std::size_t playoffSize);
    void clear();

    State state() const { return m_state; }
    const TournamentSettings& settings() const { return m_settings; }

    /// What is being done while it plays; or why it failed.
    QString status() const;

    /// Until it is ready, only the league's names are filled in.
    const TournamentResult& league() const { return m_league; }
    const Playoff& playoff() const { return m_playoff; }

    /// Those known so far: the entries that take part, and the others.
    std::vector<std::size_t> entrants() const;
    std::vector<Absent> absent() const;

    /// The standings of this league or of a part of it, without those who are absent.
    std::vector<TournamentResult::Standing> tableOf(const TournamentResult& results) const;

    PlayerNames* names() { return &m_names; }
    Character character(std::size_t entry) const;
    NameOf nameOf() const {
        return [this](std::size_t entry) { return character(entry).name; };
    }

signals:
    /// The state, the status or a name.
    void changed();

    /// Comes before changed().
    void stateChanged();

private:
    void pollLeague(const Job<TournamentResult>& job, bool hasEnded);
    void takeLeague(TournamentResult league);
    void setState(State state, const QString& failure = {});

    State m_state = State::Empty;
    QString m_failure;
    TournamentSettings m_settings;
    std::size_t m_playoffSize = 0;
    QStringList m_labels;
    TournamentResult m_league;
    Playoff m_playoff;
    PlayerNames m_names; ///< a row for each entry that is known
    bool m_hasLeagueEnded = false;
    TaskQueue m_tasks;
};

} // namespace playbench
