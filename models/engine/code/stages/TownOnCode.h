#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/town/Simulation.h"

#include <deque>

namespace playbench {

/// How the student's coin has fallen, in each of the cases where one decides.
struct CoinTally {
    enum Case { House, OneUndecided, BothUndecided };

    struct Count {
        std::uint64_t tossed = 0;
        std::uint64_t swapped = 0;

        /// A fair coin is this far from half less than once in a million runs.
        bool isUnfair() const;

        /// "swapped 251 of 1,000 times, about 1 in 4"
        QString text() const;
    };

    std::array<Count, 3> counts;

    /// "At a house"
    static QString titleOf(Case which);
};

/// The first encounter in which the student's code gave a result that the rules do not allow.
struct TownDifference {
    TownMoment moment;
    Encounter encounter;
    CheckedCall call;

    QString function() const { return encounter.isVisit() ? "visitHouse" : "meetFriend"; }
};

/// Thrown by a run that comes to that encounter.
class TownDiffers : public std::exception {};

/// Has the student's visitHouse and meetFriend decide the encounters of one run, each of them once.
/// It keeps their coins, so the run can be played again without them. Any thread may use it, but a
/// call waits while the student's code runs.
class TownOnCode {
public:
    /// `start` is at round 0.
    TownOnCode(const Simulation& start, std::shared_ptr<StageSession> session);

    const std::shared_ptr<StageSession>& session() const { return m_session; }

    /// Decides every encounter before `end`. Returns `end`, or the moment of an earlier difference.
    /// Throws StartError and Stopped.
    TownMoment decideUpTo(TownMoment end, const JobControl& control);

    /// For Simulation::useCoins. Throws TownDiffers. An encounter that is not decided yet is
    /// decided now, if a job is attending; or else this throws Stopped.
    Coin coinAt(TownMoment moment);

    /// While this lasts, that job attends. The code may be null.
    class Attendance {
    public:
        Attendance(TownOnCode* code, const JobControl& control) : m_code(code) { attend(&control); }
        Attendance(const Attendance&) = delete;
        Attendance& operator=(const Attendance&) = delete;
        ~Attendance() { attend(nullptr); }

    private:
        void attend(const JobControl* control);

        TownOnCode* m_code;
    };

    CoinTally tally() const;
    std::optional<TownDifference> difference() const;

    /// The first case of the tally whose coin is unfair, as a wrong call.
    std::optional<CheckedCall> unfairCoin() const;

    /// The call of the encounter that came just before this moment.
    CheckedCall callBefore(TownMoment moment, const Encounter& encounter) const;

private:
    std::uint64_t numberOf(TownMoment moment) const {
        return moment.round * m_perRound + moment.step;
    }
    void decideBefore(std::uint64_t number, const JobControl& control);
    void planBatch();
    void decideBatch(const JobControl& control);
    void record(const Encounter& encounter, const QString& outcome, const QString& printed);
    void noteDifference(const JavaReply& reply);
    CheckedCall callByRules(const Encounter& encounter) const;

    mutable std::mutex m_mutex;
    std::shared_ptr<StageSession> m_session;
    const JobControl* m_attending = nullptr;
    std::uint64_t m_perRound;

    Simulation m_schedule;            // tells only who meets whom, which no coin changes
    std::deque<Encounter> m_upcoming; // the rest of its round
    std::deque<Encounter> m_batch;    // taken from those, with their real baskets and verdicts
    Holdings m_holdings;              // after the batch, but for the swaps that a coin decides

    std::vector<bool> m_swapCoins; // one for each encounter that is decided
    std::map<std::uint64_t, QString> m_printed;
    CoinTally m_tally;
    std::optional<TownDifference> m_difference;
};

} // namespace playbench
