#pragma once

#include "models/engine/town/TownRun.h"
#include "models/support/TaskQueue.h"
#include "models/town/RecordedRun.h"
#include "models/town/village/Staging.h"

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
    TaskQueue* tasks() { return &m_tasks; }

    /// Puts another run on show. Call it from a task's Finish, so that it comes in its turn.
    void adopt(Run run);

    /// Starts the run again, decided by the student's code, or by the rules for null. With code it
    /// plays on to where it was, or to `round` if that is later, unless the code goes wrong first.
    void useCode(std::shared_ptr<StageSession> session, std::uint64_t round = 0);

    bool isPlayable() const { return m_run->faults().empty(); }
    bool isRunning() const { return m_timer.isActive(); }
    bool isFlatOut() const;

    /// From one slow encounter at a time, at 0, to flat out.
    static QStringList speedNames();

    const Staging& staging() const { return m_staging; }
    Staging& staging() { return m_staging; }

    /// What a view on show can act out. The rest is played at once.
    enum class Acted { Nothing, Encounters, Rounds };
    void setActed(Acted acted);

    /// These three act out something that changes nothing in the run.
    void replay(const Encounter& encounter);
    void playBestTrades(std::shared_ptr<const std::vector<TradeRing>> rings);

    /// Sends a kid to a house or a friend. Many tries show only their count, and the last.
    void send(Resident kid, Resident host, std::uint64_t tries = 1);

    /// Those of the run; or during the best trades, what the rings so far have made of its start.
    const Holdings& shownHoldings() const;
    const Outcomes& shownOutcomes() const;

public slots:
    /// The next encounter; or in beats, its next beat.
    void step();
    void setInBeats(bool inBeats) { m_inBeats = inBeats; }
    void stepBack();
    void nextSwap();
    void nextRound();
    void skipToEnd();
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

    void runningChanged();

private:
    /// A task moves a copy of the run, and may then find something to act out.
    using Move = std::function<void(RecordedRun&, const Heartbeat&)>;
    using FindAct = std::function<std::optional<Staging::Act>(RecordedRun&, const Heartbeat&)>;
    using ActTime = std::optional<std::chrono::milliseconds>;

    TaskQueue::Work workOf(const Move& move, const FindAct& findAct = {});
    void play(const Move& move);
    void perform(Staging::Kind kind, ActTime time, const Move& first = {});
    ActTime stepTime() const;
    void tick();
    void followRings();

    Run m_run;
    std::shared_ptr<StageSession> m_session;
    Staging m_staging;
    Acted m_acted = Acted::Nothing;
    bool m_inBeats = false;
    std::uint64_t m_trialsMade = 0;
    std::optional<std::pair<Holdings, Outcomes>> m_afterRings;
    QTimer m_timer;
    int m_speed = 0;
    TaskQueue m_tasks;
};

} // namespace playbench
