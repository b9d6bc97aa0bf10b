#pragma once

#include "models/nim/GameTableModel.h"
#include "models/nim/ReplayModel.h"

#include <QElapsedTimer>

namespace playbench {

/// A gauntlet as a page sees it. Speed only decides how far the job is allowed to run ahead,
/// so watching never changes the result.
class GauntletModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Running, Paused, Stopped, Finished, Failed };

    explicit GauntletModel(QObject* parent = nullptr);

    GameTableModel* games() { return &m_games; }
    ReplayModel* replay() { return &m_replay; }

    State state() const { return m_state; }
    bool isUnderWay() const { return m_state == State::Running || m_state == State::Paused; }
    const GauntletSettings& settings() const { return m_settings; }

    /// The games that have been shown so far.
    const GauntletResult& result() const { return m_result; }
    const QString& failure() const { return m_failure; }

    /// The failure, or both sides' forfeits with their evidence; empty when all is well.
    QString problems() const;

    /// From watching every move, at 0, to flat out.
    static QStringList speedNames();

    /// Puts the first tower on show, without playing. Throws InputError, as start does.
    void prepare(const GauntletSettings& settings);
    void start(const GauntletSettings& settings);

public slots:
    void pause();
    void resume();
    void stop();
    void setSpeed(int speed);

    /// Replays a game that has been played, and pauses the gauntlet to make way for it.
    void replayGame(std::uint64_t number);

signals:
    void stateChanged();
    void progressed();

private:
    bool watchesMoves() const;
    void setState(State state);
    void keepPace();
    void allowMore();
    void poll();
    void publish(GauntletResult result);
    void showRecord(std::shared_ptr<const GameRecord> record);

    GauntletSettings m_settings;
    State m_state = State::Ready;
    int m_speed = 0;
    GauntletResult m_result;
    QString m_failure;

    /// While a game is being watched, the result that counts it waits here: no spoilers.
    std::optional<GauntletResult> m_heldBack;

    WatchedJob<GauntletResult> m_job;
    QTimer m_pacer;
    QElapsedTimer m_sincePaceSet;
    std::uint64_t m_gamesAtPaceSet = 0;
    QElapsedTimer m_sinceGameShown;
    GameTableModel m_games;
    ReplayModel m_replay;
};

} // namespace playbench
