#pragma once

#include "models/engine/tournament/Rounds.h"
#include "models/nim/gauntlet/ReplayModel.h"
#include "models/tournament/TournamentModel.h"
#include "models/tournament/TournamentSchedule.h"

namespace playbench {

/// Shows a tournament step by step. In a round or a playoff match, the arena first plays up to the
/// deciding game, and only then is the result revealed.
class TournamentEveningModel : public QObject {
    Q_OBJECT

public:
    using Part = TournamentStep::Part;
    using Table = std::vector<TournamentResult::Standing>;

    /// The match that the arena shows: its two entries, their wins and their games.
    struct Featured {
        Pairing entries;
        std::array<std::uint64_t, 2> wins; ///< the final score
        std::shared_ptr<const PairGames> games = nullptr;
    };

    explicit TournamentEveningModel(const TournamentModel* tournament);

    const TournamentModel& tournament() const { return *m_tournament; }
    ReplayModel* replay() { return &m_replay; }

    /// Sets the evening's total duration. An evening that has begun keeps its timing until rewound.
    void setLength(std::chrono::milliseconds length);

    const std::vector<TournamentStep>& steps() const { return m_steps; }
    /// Returns the index of the current screen in steps().
    std::size_t position() const { return m_position; }
    const TournamentStep& step() const { return m_steps.at(m_position); }
    const std::vector<LeagueRound>& rounds() const { return m_rounds; }

    /// Returns whether the current step's result is shown yet.
    bool isRevealed() const { return m_isRevealed; }

    /// Returns whether the steps advance automatically, or will once the tournament is ready.
    bool isRunning() const { return m_isRunning; }

    /// Returns the league results that have been revealed so far.
    const TournamentResult& results() const { return m_results; }

    /// Returns the standings after the league results revealed so far.
    const Table& table() const { return m_table; }

    /// Returns the number of playoff matches whose results have been revealed.
    std::size_t matchesRevealed() const;

    /// Returns the match that the arena shows, or nullopt if the current step has none.
    const std::optional<Featured>& featured() const { return m_featured; }

    /// Returns the index of the featured match's deciding game. Valid while a replay is loaded.
    std::size_t decidingGame() const { return m_decidingGame; }

    /// Returns the featured match's score at the game being replayed, or its final score once
    /// revealed.
    std::array<std::uint64_t, 2> score() const;

public slots:
    void setRunning(bool running);

    /// Plays one move of a paused game. Otherwise reveals the step's result or, if that is already
    /// shown, goes to the next step.
    void next();
    void back();

    /// Jumps to the end of the league or, if that has been shown, to the podium.
    void skip();

    /// Stops the evening and goes back to its first step, which introduces the entrants.
    void rewind();

signals:
    void changed();

    /// Emitted before changed() when results() and table() have been recomputed.
    void tableChanged();

private:
    void goTo(std::size_t position, bool isRevealed);

    /// Chooses the current step's featured match, and loads its games.
    void loadFeaturedMatch();
    void showGames(std::shared_ptr<const PairGames> games);
    void playGame(std::size_t number);
    /// Shows the result of the current round or playoff match.
    void reveal();
    /// Recomputes the standings from the league results revealed so far.
    void updateTable();
    /// Returns how many games of the featured match there is time to replay.
    std::size_t gamesToShow() const;
    ReplayPace pace() const;

    const TournamentModel* m_tournament;
    std::chrono::milliseconds m_length = std::chrono::minutes(5);
    std::vector<LeagueRound> m_rounds;
    std::vector<TournamentStep> m_steps{1};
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
