#pragma once

#include "models/nim/PlayerNames.h"
#include "models/nim/gauntlet/GameTableModel.h"
#include "models/nim/gauntlet/GauntletPace.h"

#include <QElapsedTimer>

namespace playbench {

/// A gauntlet as a page sees it; or a race, in which several players each run that gauntlet as
/// Left, in a lane of their own. Speed only decides how far the jobs are allowed to run ahead, so
/// watching never changes a result.
class GauntletModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Running, Paused, Stopped, Finished, Failed };
    static constexpr std::size_t mostLanes = 6;

    struct Lane {
        GauntletSettings settings;
        GauntletResult result; ///< of the games that have been shown so far
        QString failure = {};
    };

    explicit GauntletModel(QObject* parent = nullptr);

    GameTableModel* games() { return &m_games; }
    ReplayModel* replay() { return &m_replay; }
    PlayerNames* names() { return &m_names; }

    State state() const { return m_state; }
    bool isUnderWay() const { return m_state == State::Running || m_state == State::Paused; }
    bool isFlatOut() const { return m_state == State::Running && m_pace.isFlatOut(played()); }

    const std::vector<Lane>& lanes() const { return m_lanes; }
    bool isRace() const { return m_lanes.size() > 1; }

    /// The lane whose games are on show, and what it holds.
    std::size_t watched() const { return m_watched; }
    const GauntletSettings& settings() const { return m_lanes.at(m_watched).settings; }
    const GauntletResult& result() const { return m_lanes.at(m_watched).result; }

    Character racer(std::size_t lane) const;
    Character opponent() const;
    SideNames sideNames() const { return {racer(m_watched).name, opponent().name}; }

    /// By the slowest player that is still in.
    std::uint64_t played() const;

    /// Whether the game on show is the one being played, and does not count yet.
    bool showsLiveGame() const;

    /// Failures, and forfeits with their evidence; empty when all is well.
    QString problems() const;

    /// Puts the first position on show, without playing. Each of `rivals` races against Left.
    /// Throws InputError, as start does.
    void prepare(const GauntletSettings& settings, const QStringList& rivals = {});
    void start(const GauntletSettings& settings, const QStringList& rivals = {});

    /// Shows games that were played elsewhere, as a finished gauntlet, and replays one of them.
    void showGames(const GauntletSettings& settings,
                   const std::shared_ptr<const std::vector<ReviewedGame>>& games,
                   std::uint64_t first);

    /// Who plays those games, in place of names().
    void setCast(const std::array<Character, 2>& cast);
    bool hasCast() const { return m_cast.has_value(); }

public slots:
    void pause();
    void resume();
    void stop();
    void setSpeed(int speed);
    void watchLane(std::size_t lane);

    /// Replays a game that has been played, and pauses the gauntlet to make way for it.
    void replayGame(std::uint64_t number);
    void resumeReplay() { m_replay.play(m_pace.chosenReplay()); }

    /// Both pause first. After a game's last move comes the next game.
    void stepForward();
    void stepBack();

signals:
    void stateChanged();
    void progressed();

    /// The game that was asked for was not kept.
    void missing(std::uint64_t number);

private:
    bool watchesMoves() const;
    void setState(State state);
    void keepPace();
    void poll();
    void publish(std::size_t lane, GauntletResult result);
    void finish();
    void fetch(std::uint64_t number, bool thenPlay);
    void discardJobs();
    void updateNames();

    std::vector<Lane> m_lanes;
    std::vector<std::unique_ptr<GauntletJob>> m_jobs; ///< by lane, while it is under way
    std::size_t m_watched = 0;
    State m_state = State::Ready;
    GauntletPace m_pace;

    /// While a game is being watched, the result that counts it waits here: no spoilers.
    std::optional<GauntletResult> m_heldBack;

    QTimer m_poller;
    QElapsedTimer m_sincePaceSet;
    std::uint64_t m_gamesAtPaceSet = 0;

    TaskQueue m_fetcher;

    PlayerNames m_names;
    std::optional<std::array<Character, 2>> m_cast;
    GameTableModel m_games;
    ReplayModel m_replay;
};

} // namespace playbench
