#pragma once

#include "models/nim/PlayerNames.h"
#include "models/nim/gauntlet/GameTableModel.h"
#include "models/nim/gauntlet/GauntletPace.h"

#include <QElapsedTimer>

namespace playbench {

/// Runs a gauntlet (many games of Nim between two players) for a page to show. In a race, several
/// players each run that gauntlet as Left, in a lane of their own. The speed only limits how far
/// the jobs may run ahead, so it never changes a result.
class GauntletModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Running, Paused, Stopped, Finished, Failed };
    static constexpr std::size_t maxLanes = 6;

    /// One player's run of the gauntlet.
    struct Lane {
        GauntletSettings settings;
        GauntletResult result; ///< Counts only the games that have been shown so far.
        QString failure = {};
    };

    GauntletModel();

    GameTableModel* games() { return &m_games; }
    ReplayModel* replay() { return &m_replay; }
    PlayerNames* names() { return &m_names; }

    State state() const { return m_state; }
    bool isUnderWay() const { return m_state == State::Running || m_state == State::Paused; }
    /// Returns whether the games are running at full speed.
    bool isFlatOut() const { return m_state == State::Running && m_pace.isFlatOut(played()); }

    const std::vector<Lane>& lanes() const { return m_lanes; }
    bool isRace() const { return m_lanes.size() > 1; }

    /// Returns the index of the lane being shown. settings() and result() describe this lane.
    std::size_t watched() const { return m_watched; }
    const GauntletSettings& settings() const { return m_lanes.at(m_watched).settings; }
    const GauntletResult& result() const { return m_lanes.at(m_watched).result; }

    /// Returns the name, face and colour of the player who is Left in this lane.
    Character racer(std::size_t lane) const;
    Character opponent() const;
    SideNames sideNames() const { return {racer(m_watched).name, opponent().name}; }

    /// Returns how many games have been played by the slowest player that has not failed.
    std::uint64_t played() const;

    /// Returns whether the replay shows the newest game, which result() does not count yet.
    bool showsLiveGame() const;

    /// Returns a report of all lanes' failures and forfeits, or an empty string.
    QString problems() const;

    /// Shows the first position without playing. Each of `rivals` races against Left. Throws
    /// InputError for bad settings.
    void prepare(const GauntletSettings& settings, const QStringList& rivals = {});

    /// Starts the games. Each of `rivals` races against Left. Throws InputError for bad settings.
    void start(const GauntletSettings& settings, const QStringList& rivals = {});

    /// Shows games that were played elsewhere as a finished gauntlet, and replays game `first`.
    void showGames(const GauntletSettings& settings,
                   const std::shared_ptr<const std::vector<ReviewedGame>>& games,
                   std::uint64_t first);

    /// Sets the two characters to show, overriding names(). It is meant for use with showGames().
    void setFixedCharacters(const std::array<Character, 2>& characters);
    bool hasFixedCharacters() const { return m_characters.has_value(); }

public slots:
    void pause();
    void resume();
    void stop();
    void setSpeed(int speed);
    /// Chooses which of the racing players' games and results are shown.
    void watchLane(std::size_t lane);

    /// Pauses the gauntlet, and replays a game that has already been played.
    void replayGame(std::uint64_t number);
    void resumeReplay() { m_replay.play(m_pace.chosenReplay()); }

    /// These two pause, and then step one move. At either end of a game, they step into the
    /// neighbouring game.
    void stepForward();
    void stepBack();

signals:
    void stateChanged();
    void progressed();

    /// Emitted when a game cannot be replayed, because its record was not kept.
    void missing(std::uint64_t number);

private:
    /// Returns whether the next game is shown move by move before it counts.
    bool watchesMoves() const;
    void setState(State state);
    void applySpeed();
    void poll();
    /// Makes `result` the displayed result of one racing player.
    void publish(std::size_t lane, GauntletResult result);
    void finish();
    /// Finds game `number` in the background, and loads it into the replay.
    void fetch(std::uint64_t number, bool thenPlay);
    void discardJobs();
    void updateNames();

    std::vector<Lane> m_lanes;
    std::vector<std::unique_ptr<GauntletJob>> m_jobs; ///< One for each lane while under way.
    std::size_t m_watched = 0;
    State m_state = State::Ready;
    GauntletPace m_pace;

    /// The result that includes the game being watched. It is published when the replay ends, so
    /// that the score does not give away the winner.
    std::optional<GauntletResult> m_pendingResult;

    QTimer m_poller;
    QElapsedTimer m_sincePaceSet;
    std::uint64_t m_gamesAtPaceSet = 0;

    TaskQueue m_fetcher;

    PlayerNames m_names;
    std::optional<std::array<Character, 2>> m_characters;
    GameTableModel m_games;
    ReplayModel m_replay;
};

} // namespace playbench
