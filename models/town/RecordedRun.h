#pragma once

#include "models/engine/code/stages/TownOnCode.h"
#include "rules/town/analysis/Outcomes.h"
#include "rules/town/analysis/Satisfaction.h"
#include "rules/town/analysis/Settling.h"
#include "rules/town/Timeline.h"

#include <chrono>
#include <deque>

namespace playbench {

/// A script that some kids have, and that does not work. Such a town can be edited and saved, so
/// that it can be mended, but not played.
struct ScriptFault {
    std::string name;
    std::string script;
    QString cause;
};

using ScriptFaults = std::vector<ScriptFault>;

/// A run with all that a page shows of it. It is a value, so a worker can play a copy on while
/// the window draws the original, and undo need only keep the old one.
class RecordedRun {
public:
    static constexpr std::size_t latestKept = 100;

    explicit RecordedRun(Simulation start, ScriptFaults faults = {});

    /// Runs the town's scripts, and one that fails becomes a fault. With `allowed`, any other
    /// failure than those throws InputError, so that an edit can never break a working town.
    static RecordedRun start(std::shared_ptr<const Town> town, Seed seed, const JobControl& control,
                             const ScriptFaults* allowed = nullptr);

    /// What is known of the student's code in a run that it decides.
    struct CodeReport {
        CoinTally coins;
        std::optional<TownDifference> difference; ///< only while we stand just before it

        /// The wrong call; or else the calls whose coin is unfair; or else the last call.
        std::optional<CheckedCall> callToShow;
    };

    /// The same town before its first round. With a session, the student's code decides its
    /// encounters, and playing throws TownDiffers at the first that it gets wrong.
    RecordedRun restarted(const std::shared_ptr<StageSession>& session) const;

    /// Both are empty for a run by the rules. Use the first only off the window's thread.
    const std::shared_ptr<TownOnCode>& code() const { return m_code; }
    const CodeReport& codeReport() const { return m_codeReport; }

    /// To just before that wrong encounter, which must have been found.
    void goToDifference(const Heartbeat& heartbeat);

    /// While there are any, playing throws InputError.
    const ScriptFaults& faults() const { return m_faults; }

    const Simulation& simulation() const { return m_simulation; }
    const Town& town() const { return m_simulation.town(); }
    const Satisfaction& satisfaction() const { return *m_satisfaction; }
    const Timeline& timeline() const { return m_timeline; }
    const Outcomes& outcomes() const { return m_outcomes; }

    TownMoment furthest() const { return m_furthest; }

    const SettlingWatch& settling() const { return m_settling; }

    /// Whether we stand where nothing more can change hands. A town that starts so first shows
    /// its refusals for a round.
    bool hasSettled() const;

    /// The encounters that led up to now, newest first.
    const std::deque<Encounter>& latest() const { return m_latest; }

    /// Roughly what keeping this run costs.
    std::size_t bytes() const;

    /// Those that come next, up to `most` of them and within this round. Nothing is played.
    std::vector<Encounter> upcoming(std::size_t most) const;

    /// So many encounters, or to the end of the round if that comes first.
    void play(std::size_t count, const Heartbeat& heartbeat);
    void stepBack(const Heartbeat& heartbeat);

    /// To just before the next swap of two different baskets. Throws InputError, and stays where it
    /// is, when none comes soon.
    void skipRefusals(const Heartbeat& heartbeat);

    /// To where it settles; or else far enough to see how it goes on.
    void skipToEnd(const Heartbeat& heartbeat);

    /// To the end of so many rounds, backwards or forwards.
    void goTo(std::uint64_t round, const Heartbeat& heartbeat);

    /// At least one round, unless it has settled: there it stops.
    void playFor(std::chrono::milliseconds time, const Heartbeat& heartbeat);

private:
    void checkPlayable() const;
    std::uint64_t roundsToFillLatest() const;
    std::uint64_t lookAhead() const;
    void stopWhereSettled(const Heartbeat& heartbeat);
    void playObserved(std::size_t count);
    void record(const Heartbeat& heartbeat);
    void summarise(const Heartbeat& heartbeat);

    Simulation m_simulation;
    ScriptFaults m_faults;
    std::shared_ptr<const Satisfaction> m_satisfaction;
    Timeline m_timeline;
    SettlingWatch m_settling;
    Outcomes m_outcomes;
    TownMoment m_furthest;
    std::deque<Encounter> m_latest;
    std::shared_ptr<TownOnCode> m_code;
    CodeReport m_codeReport;
};

} // namespace playbench
