#pragma once

#include "models/engine/town/TownRun.h"
#include "models/support/TaskQueue.h"
#include "models/town/EncounterLogModel.h"
#include "models/town/RecordedRun.h"

#include <QTimer>

namespace playbench {

/// The run on show, and the controls that play it. All playing is done by tasks, in the order
/// asked for, so a town of any size leaves the window free.
class TownModel : public QObject {
    Q_OBJECT

public:
    using Run = std::shared_ptr<const RecordedRun>;

    /// Throws InputError.
    explicit TownModel(const TownSettings& settings);

    const Run& run() const { return m_run; }
    const Simulation& simulation() const { return m_run->simulation(); }
    const Town& town() const { return m_run->town(); }
    std::shared_ptr<const Town> sharedTown() const { return {simulation().verdicts(), &town()}; }
    EncounterLogModel* log() { return &m_log; }
    TaskQueue* tasks() { return &m_tasks; }

    /// Puts another run on show. Call it from a task's Finish, so that it comes in its turn.
    void adopt(Run run);

    bool isPlayable() const { return m_run->faults().empty(); }
    bool isRunning() const { return m_timer.isActive(); }
    bool isFlatOut() const;

    /// From one slow encounter at a time, at 0, to flat out.
    static QStringList speedNames();

    /// How long a view has to act out an encounter before the next one.
    std::chrono::milliseconds encounterTime() const;

public slots:
    void step();
    void nextRound();
    void goTo(std::uint64_t round);

    /// Back to the start of this run, forgetting its history.
    void reset();

    void setRunning(bool running);
    void setSpeed(int speed);

signals:
    /// Before and after another run takes this one's place.
    void aboutToRestart(const playbench::Town& next);
    void restarted();

    /// After any move in time, however far, and after a restart.
    void advanced();

    /// One encounter was played on its own, and is worth acting out.
    void stepped(const playbench::Encounter& encounter);
    void runningChanged();

private:
    /// Moves a copy of the run, and returns the encounter to act out, if any.
    using Move = std::function<std::optional<Encounter>(RecordedRun&, const Heartbeat&)>;

    TaskQueue::Work workOf(Move move);
    void play(Move move);
    void tick();
    void announce();
    void fillLog();

    Run m_run;
    EncounterLogModel m_log;
    QTimer m_timer;
    int m_speed = 0;
    std::weak_ptr<std::uint64_t> m_queuedRound; // where the seek that has yet to start will go
    TaskQueue m_tasks;
};

} // namespace playbench
