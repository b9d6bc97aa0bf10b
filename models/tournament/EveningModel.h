#pragma once

#include "models/engine/tournament/Rounds.h"
#include "models/nim/gauntlet/ReplayModel.h"
#include "models/tournament/EveningPlan.h"
#include "models/tournament/TournamentModel.h"

namespace playbench {

/// Shows a tournament step by step. In a round or a playoff match, the arena first plays up to the
/// deciding game, and only then is the result revealed.
class EveningModel : public QObject {
    Q_OBJECT

public:
    using Part = EveningStep::Part;
    using Table = std::vector<TournamentResult::Standing>;

    /// The two in the arena.
    struct Featured {
        Pairing entries;
        std::array<std::uint64_t, 2> wins; ///< in the end
        std::shared_ptr<const PairGames> games = nullptr;
    };

    explicit EveningModel(const TournamentModel* tournament);

    const TournamentModel& tournament() const { return *m_tournament; }
    ReplayModel* replay() { return &m_replay; }

    /// It counts from the next time that the evening is at its start.
    void setLength(std::chrono::milliseconds length);

    const std::vector<EveningStep>& steps() const { return m_steps; }
    std::size_t position() const { return m_position; }
    const EveningStep& step() const { return m_steps.at(m_position); }
    const std::vector<LeagueRound>& rounds() const { return m_rounds; }
    bool isRevealed() const { return m_isRevealed; }

    /// Whether it goes on by itself, or will as soon as the tournament is ready.
    bool isRunning() const { return m_isRunning; }

    /// The league's results that have been revealed, and their table.
    const TournamentResult& results() const { return m_results; }
    const Table& table() const { return m_table; }

    /// How many of the playoff's matches have had their results revealed.
    std::size_t matchesRevealed() const;

    const std::optional<Featured>& featured() const { return m_featured; }

/// Returns the index of the featured match's deciding game. Valid while a replay is loaded.
std::size_t decidingGame() const { return m_decidingGame; }

    /// The featured match's score as the game on show stands; once revealed, its final score.
    std::array<std::uint64_t, 2> score() const;

public slots:
    void setRunning(bool running);

    /// A move, in a game that is paused; else the result, if that is to come; else the next step.
    void next();
    void back();

    /// To the end of the league, and from there to the podium.
    void skip();

    /// Back to the entrants.
    void rewind();

signals:
    void changed();

    /// Comes before changed().
    void tableChanged();

private:
    void goTo(std::size_t position, bool isRevealed);
    void feature();
    void showGames(std::shared_ptr<const PairGames> games);
    void playGame(std::size_t number);
    void reveal();
    void updateTable();
    std::size_t gamesToShow() const;
    ReplayPace pace() const;

    const TournamentModel* m_tournament;
    std::chrono::milliseconds m_length = std::chrono::minutes(5);
    std::vector<LeagueRound> m_rounds;
    std::vector<EveningStep> m_steps{1};
    std::size_t m_position = 0;
    bool m_isRevealed = true;
    bool m_isRunning = false;
    TournamentResult m_results;
    Table m_table;
    std::optional<Featured> m_featured;
    std::size_t m_decidingGame = 0;
    QTimer m_stepEnd; ///< while paused, its interval is the time that the step has left
    ReplayModel m_replay;
    TaskQueue m_tasks;
};

} // namespace playbench
