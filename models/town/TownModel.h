#pragma once

#include "models/engine/town/TownRun.h"
#include "models/support/TaskQueue.h"
#include "models/town/RecordedRun.h"
#include "models/town/village/TownAnimation.h"

#include <QTimer>

namespace playbench {

/// Holds the town's current run, and plays, pauses and rewinds it. All playing is queued as
/// background tasks, in order, so a town of any size leaves the GUI thread free.
class TownModel : public QObject {
    Q_OBJECT

public:
    using Run = std::shared_ptr<const RecordedRun>;

    /// Sets up the town that `settings` describe, at round 0. Throws InputError.
    explicit TownModel(const TownSettings& settings);

    /// Returns the current simulation with its history. It does not start anything.
    const Run& run() const { return m_run; }
    const Simulation& simulation() const { return m_run->simulation(); }
    const Town& town() const { return m_run->town(); }
    std::shared_ptr<const Town> sharedTown() const { return {simulation().verdicts(), &town()}; }
    TaskQueue* tasks() { return &m_tasks; }

    /// Replaces the current run. Call it from a task's Finish callback, to keep the order of tasks.
    void setRun(Run run);

    /// Starts the run again, decided by the student's code, or by the rules for null. With code it
    /// plays on to where it was, or to `round` if that is later, unless the code goes wrong first.
    void useCode(std::shared_ptr<StageSession> session, std::uint64_t round = 0);

    /// Returns false while one of the town's preference scripts fails.
    bool isPlayable() const { return m_run->faults().empty(); }

    bool isRunning() const { return m_timer.isActive(); }

    /// Returns whether the town is running at the top speed.
    bool isFlatOut() const;

    /// Returns the names of the speeds that setSpeed() takes by index, slowest first.
    static QStringList speedNames();

    const TownAnimation& animation() const { return m_animation; }
    TownAnimation& animation() { return m_animation; }

    /// The largest step that the visible view can animate. Larger steps are played at once.
    enum class Animated { Nothing, Encounters, Rounds };
    void setAnimated(Animated animated);

    /// Animates a past encounter again, without changing the run.
    void replay(const Encounter& encounter);

    /// Animates the best trades ring by ring, without changing the run.
    void playBestTrades(std::shared_ptr<const std::vector<TradeRing>> rings);

    /// Animates a trial encounter of `kid` with a house or a friend, without changing the run. With
    /// several `tries`, it shows only the number of swaps and the last try.
    void send(Resident kid, Resident host, std::uint64_t tries = 1);

    /// Returns the holdings to draw: the run's, or while the best trades are animated, the starting
    /// holdings after the rings shown so far.
    const Holdings& shownHoldings() const;

    /// Returns who is better or worse off with shownHoldings().
    const Outcomes& shownOutcomes() const;

public slots:
    /// Plays the next encounter, or the next beat of an animation that is waiting.
    void step();

    /// Sets whether step() advances one beat of an encounter at a time, so that a class can guess.
    void setInBeats(bool inBeats) { m_inBeats = inBeats; }

    void stepBack();
    /// Skips ahead to the next swap of two different baskets, and plays it.
    void nextSwap();
    void nextRound();
    /// Skips to where no basket can change hands, or to the end of the best trades' animation.
    void skipToEnd();
    void goTo(std::uint64_t round);

    /// Goes back to the start of this run, and forgets its history.
    void reset();

    void setRunning(bool running);
    void setSpeed(int speed);

signals:
    /// Emitted just before another run replaces the current one.
    void aboutToRestart(const playbench::Town& next);

    /// Emitted after another run has replaced the current one.
    void restarted();

    /// Emitted after the run moves forwards or backwards, and after a restart.
    void advanced();

    void runningChanged();

private:
    /// A task applies a Move to a copy of the run. Its FindAct then picks what to animate, if
    /// anything.
    using Move = std::function<void(RecordedRun&, const Heartbeat&)>;
    using FindAct =
        std::function<std::optional<TownAnimation::Act>(RecordedRun&, const Heartbeat&)>;
    using ActTime = std::optional<std::chrono::milliseconds>;

    TaskQueue::Work makeWork(const Move& move, const FindAct& findAct = {});
    void play(const Move& move);
    /// Applies `first`, if given, and then plays or animates the next encounter or round.
    void playNext(TownAnimation::Kind kind, ActTime time, const Move& first = {});
    ActTime stepTime() const;
    void tick();
    /// Updates shownHoldings() for the cycles of trades that have been animated so far.
    void followRings();

    Run m_run;
    std::shared_ptr<StageSession> m_session;
    TownAnimation m_animation;
    Animated m_animated = Animated::Nothing;
    bool m_inBeats = false;
    std::uint64_t m_trialsMade = 0;
    std::optional<std::pair<Holdings, Outcomes>> m_afterRings;
    QTimer m_timer;
    int m_speed = 0;
    TaskQueue m_tasks;
};

} // namespace playbench
