#pragma once

#include "models/engine/code/stages/TownOnStudentCode.h"
#include "rules/town/Timeline.h"
#include "rules/town/analysis/Outcomes.h"
#include "rules/town/analysis/Satisfaction.h"
#include "rules/town/analysis/Settling.h"

#include <chrono>
#include <deque>

namespace playbench {

/// A preference script that some kids use and that fails. Its town can be edited and saved, so that
/// the script can be fixed, but it cannot be played.
struct ScriptFault {
    std::string name;
    std::string script;
    QString cause;
};

using ScriptFaults = std::vector<ScriptFault>;

/// A town's simulation, with its timeline, outcomes and recent encounters. It is a value, so a
/// worker thread can advance a copy while the GUI draws the original, and undo keeps the old one.
class RecordedRun {
public:
    /// The most encounters that latest() holds.
    static constexpr std::size_t latestKept = 100;

    explicit RecordedRun(Simulation start, ScriptFaults faults = {});

    /// Runs the town's scripts and returns a new run, with any script that fails listed in
    /// faults(). If `allowed` is not null, a failure that it does not list throws InputError, so
    /// that an edit can never break a working town.
    static RecordedRun start(std::shared_ptr<const Town> town, Seed seed, const JobControl& control,
                             const ScriptFaults* allowed = nullptr);

    /// What has been found out about the student's code, in a run whose encounters it decides.
    struct CodeReport {
        CoinTally coins;
        std::optional<TownDifference> difference; ///< set only just before the wrong encounter

        /// The call to display: the wrong one, or else those with an unfair coin, or else the last.
        std::optional<CheckedCall> callToShow;
    };

    /// Returns a new run of the same town, before its first round. With a session, the student's
    /// code decides the encounters, and playing throws TownDiffers at the first that it gets wrong.
    RecordedRun restarted(const std::shared_ptr<StageSession>& session) const;

    /// Returns the student's code that decides this run, or null if the rules do. Do not call into
    /// it on the GUI thread.
    const std::shared_ptr<TownOnStudentCode>& code() const { return m_code; }
    const CodeReport& codeReport() const { return m_codeReport; }

    /// Moves to just before the encounter that the student's code got wrong. One must have been
    /// found.
    void goToDifference(const Heartbeat& heartbeat);

    /// Returns the town's failing scripts. While there are any, playing throws InputError.
    const ScriptFaults& faults() const { return m_faults; }

    const Simulation& simulation() const { return m_simulation; }
    const Town& town() const { return m_simulation.town(); }
    /// Returns the scorer of how content a kid is with a basket, from 0 to 1.
    const Satisfaction& satisfaction() const { return *m_satisfaction; }
    /// Returns the checkpoints that let the run go back to an earlier moment.
    const Timeline& timeline() const { return m_timeline; }
    /// Returns which kids are better or worse off than when they began.
    const Outcomes& outcomes() const { return m_outcomes; }

    /// Returns the latest moment that has been played, even if the run was rewound since.
    TownMoment furthest() const { return m_furthest; }

    /// Returns the tracker of the round after which no basket can change hands.
    const SettlingWatch& settling() const { return m_settling; }

    /// Returns whether the run has reached a round after which no basket can change hands. It is
    /// false until one round is over, so that a town that starts settled still shows its refusals.
    bool hasSettled() const;

    /// Returns the most recently played encounters, newest first.
    const std::deque<Encounter>& latest() const { return m_latest; }

    /// Returns an estimate of the memory that this run uses.
    std::size_t bytes() const;

    /// Returns up to `most` of this round's next encounters, without advancing the run.
    std::vector<Encounter> upcoming(std::size_t most) const;

    /// Plays `count` encounters, or to the end of the round if that comes first.
    void play(std::size_t count, const Heartbeat& heartbeat);
    void stepBack(const Heartbeat& heartbeat);

    /// Advances to just before the next swap of two different baskets. Throws InputError, without
    /// moving, if none comes soon.
    void skipToNextSwap(const Heartbeat& heartbeat);

    /// Advances to the round in which the town settles, or by up to 1,000 rounds if it does not.
    void skipToEnd(const Heartbeat& heartbeat);

    /// Moves backwards or forwards to the moment when `round` rounds have been played.
    void goTo(std::uint64_t round, const Heartbeat& heartbeat);

    /// Plays whole rounds for about `time`, and at least one. It stops where the town settles.
    void playFor(std::chrono::milliseconds time, const Heartbeat& heartbeat);

private:
    void checkPlayable() const;
    std::uint64_t roundsToFillLatest() const;
    /// Returns the most rounds that a skip forward may play. It is fewer in a large town.
    std::uint64_t lookAhead() const;
    void stopWhereSettled(const Heartbeat& heartbeat);
    /// Plays up to `count` encounters of this round, and adds the last ones to latest().
    void playObserved(std::size_t count);
    /// Adds this moment to the timeline, and checks now and then whether the town has settled.
    void record(const Heartbeat& heartbeat);
    /// Brings settling(), outcomes() and codeReport() up to date.
    void summarise(const Heartbeat& heartbeat);

    Simulation m_simulation;
    ScriptFaults m_faults;
    std::shared_ptr<const Satisfaction> m_satisfaction;
    Timeline m_timeline;
    SettlingWatch m_settling;
    Outcomes m_outcomes;
    TownMoment m_furthest;
    std::deque<Encounter> m_latest;
    std::shared_ptr<TownOnStudentCode> m_code;
    CodeReport m_codeReport;
};

} // namespace playbench
