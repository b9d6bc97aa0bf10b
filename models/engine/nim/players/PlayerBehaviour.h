#pragma once

#include "models/engine/nim/players/MoveSource.h"

#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace playbench {

/// Records how an outside player behaves in one run, over all of its processes. Any thread may call
/// it.
class PlayerBehaviour {
public:
    static constexpr int mostRestarts = 20;

    /// A mistake in using the line protocol, deduced from the player's faults.
    enum class Habit { SkipsLines, AddsLines, DoesNotFlush, PrintsText, PrintsFractions };

    struct Summary {
        int restarts = 0;
        bool hasAnswered = false;
        bool givenUp = false;          ///< it failed so badly that it is asked for no more moves
        bool hasOnlyForfeited = false; ///< an audit gave up on the player because it only forfeited
        std::set<Habit> habits;
        std::chrono::steady_clock::duration timeUsed{}; ///< as Process::timeUsed counts it
        std::size_t bytesPrinted = 0;                   ///< on standard error

        /// The first fault that did not happen again when its tower was asked about alone, or null.
        std::shared_ptr<const Fault> transientFault;

        /// The first stack overflow, if overflows made an audit give up on the player; otherwise
        /// null.
        std::shared_ptr<const Fault> stackOverflow;

        /// Returns advice for the player's author, one paragraph for each problem.
        std::vector<std::string> notes() const;
    };

    void noteAnswer();
    /// Adds to the time that the player has used, and the bytes it has printed on standard error.
    void noteUse(std::chrono::steady_clock::duration time, std::size_t bytesPrinted);
    void noteRestart();
    void note(Habit habit);
    void noteTransientFault(const std::shared_ptr<const Fault>& fault);
    /// Marks the player as failed for good, so that it forfeits the rest of the run unasked.
    void giveUp();

    Summary summary() const;

private:
    mutable std::mutex m_mutex;
    Summary m_summary;
};

} // namespace playbench
