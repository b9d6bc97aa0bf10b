#pragma once

#include "models/engine/nim/players/MoveSource.h"

#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace playbench {

/// How an outside player has behaved in one run, over all of its processes and threads.
class PlayerBehaviour {
public:
    static constexpr int mostRestarts = 20;

    /// What the pattern of its faults gives away.
    enum class Habit { SkipsLines, AddsLines, DoesNotFlush, PrintsText, PrintsFractions };

    struct Summary {
        int restarts = 0;
        bool hasAnswered = false;
        bool givenUp = false;
        bool hasOnlyForfeited = false; ///< which is why an audit gave it up
        std::set<Habit> habits;
        std::chrono::steady_clock::duration timeUsed{}; ///< as Process::timeUsed counts it
        std::size_t bytesPrinted = 0;                   ///< beside its answers

        /// The first fault that did not show again when its tower was asked alone.
        std::shared_ptr<const Fault> unrepeated;

        /// The first of the stack overflows for which an audit gave it up.
        std::shared_ptr<const Fault> stackOverflow;

        /// Sentences for the player's author.
        std::vector<std::string> notes() const;
    };

    void noteAnswer();
    void noteUse(std::chrono::steady_clock::duration time, std::size_t bytesPrinted);
    void noteRestart();
    void note(Habit habit);
    void noteUnrepeated(const std::shared_ptr<const Fault>& fault);
    void giveUp();

    Summary summary() const;

private:
    mutable std::mutex m_mutex;
    Summary m_summary;
};

} // namespace playbench
