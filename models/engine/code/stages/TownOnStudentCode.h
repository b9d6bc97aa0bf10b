#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/town/Simulation.h"

#include <deque>

namespace playbench {

/// Counts how often the student's code swapped baskets in each case that a coin toss should decide.
struct CoinTally {
    enum Case { House, OneUndecided, BothUndecided };

    /// How many encounters called for a coin toss, and how many of those ended in a swap.
    struct Count {
        std::uint64_t tossed = 0;
        std::uint64_t swapped = 0;

        /// Returns whether the swaps are so far from half that a fair coin would give them less
        /// than once in a million runs.
        bool isUnfair() const;

        /// Returns text such as "swapped 251 of 1,000 times, which is about 1 in 4".
        QString text() const;
    };

    std::array<Count, 3> counts;

    /// Returns the case's title, such as "Undecided at a house".
    static QString titleOf(Case which);
};

/// The first encounter in which the student's code gave a result that the rules do not allow.
struct TownDifference {
    TownMoment moment;
    Encounter encounter;
    CheckedCall call;

    QString function() const { return encounter.isVisit() ? "visitHouse" : "meetFriend"; }
};

/// Thrown when a simulation reaches an encounter in which the student's code broke the rules.
class TownDiffers : public std::exception {};

/// Calls the student's visitHouse and meetFriend once for each encounter of a town's run. It
/// records each coin toss, so the run can be replayed without Java. It is thread-safe, but a call
/// blocks while the student's code runs.
class TownOnStudentCode {
public:
    /// Prepares to decide the encounters of `start`, which must be at round 0.
    TownOnStudentCode(const Simulation& start, std::shared_ptr<StageSession> session);

    const std::shared_ptr<StageSession>& session() const { return m_session; }

    /// Decides every encounter before `end`. Returns `end`, or the moment of an earlier difference.
    /// Throws StartError and Stopped.
    TownMoment decideUpTo(TownMoment end, const JobControl& control);

    /// Returns the coin toss at `moment`, for Simulation::useCoins. An undecided encounter is
    /// decided now if a JobScope exists, and otherwise throws Stopped. Throws TownDiffers if the
    /// student's code broke the rules at or before `moment`.
    Coin coinAt(TownMoment moment);

    /// While a JobScope exists, coinAt() may run the student's code under the given job's control.
    /// `code` may be null.
    class JobScope {
    public:
        JobScope(TownOnStudentCode* code, const JobControl& control) : m_code(code) {
            setJobControl(&control);
        }
        JobScope(const JobScope&) = delete;
        JobScope& operator=(const JobScope&) = delete;
        ~JobScope() { setJobControl(nullptr); }

    private:
        void setJobControl(const JobControl* control);

        TownOnStudentCode* m_code;
    };

    CoinTally tally() const;
    std::optional<TownDifference> difference() const;

    /// Returns a wrong call that describes the first unfair coin in the tally, or nullopt if all
    /// are fair.
    std::optional<CheckedCall> unfairCoin() const;

    /// Returns the call to the student's code for `encounter`, which came just before `moment`.
    CheckedCall callBefore(TownMoment moment, const Encounter& encounter) const;

private:
    /// Returns how many encounters of the run come before `moment`.
    std::uint64_t numberOf(TownMoment moment) const {
        return moment.round * m_perRound + moment.step;
    }
    void decideBefore(std::uint64_t number, const JobControl& control);
    /// Picks the next encounters to send to Java together: none depends on another's coin toss.
    void planBatch();
    /// Runs the student's code on the planned encounters, up to the first that it gets wrong.
    void decideBatch(const JobControl& control);
    void record(const Encounter& encounter, const QString& outcome, const QString& printed);
    /// Records that the student's code broke the rules in the next encounter.
    void noteDifference(const JavaReply& reply);
    CheckedCall callByRules(const Encounter& encounter) const;

    mutable std::mutex m_mutex;
    std::shared_ptr<StageSession> m_session;
    const JobControl* m_jobControl = nullptr;
    std::uint64_t m_perRound;

    Simulation m_schedule;            // tells only who meets whom, which no coin changes
    std::deque<Encounter> m_upcoming; // the remaining encounters of the round
    std::deque<Encounter> m_batch;    // the next encounters, with their real baskets and verdicts
    Holdings m_holdings;              // the baskets after the batch, without pending coin swaps

    std::vector<bool> m_swapCoins; // one for each encounter that is decided
    std::map<std::uint64_t, QString> m_printed;
    CoinTally m_tally;
    std::optional<TownDifference> m_difference;
};

} // namespace playbench
