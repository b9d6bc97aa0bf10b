#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// Returns whether no visit or meeting can change who holds what, whatever the coin. Swapping two
/// identical baskets is no change. `verdicts.isTabled()` must be true.
bool isSettled(const Verdicts& verdicts, const Holdings& holdings);

/// Finds the first round after which a town's run is settled. A settled town never changes, so this
/// checks only now and then, and replays the last stretch to find the exact round.
class SettlingWatch {
public:
    /// `start` must be at round 0.
    explicit SettlingWatch(const Simulation& start);

    /// Returns false if settling cannot be detected, because the town has more than
    /// maxTabledBaskets different baskets.
    bool canTell() const { return m_canTell; }

    /// Returns the number of rounds after which the town settled, or nullopt if it had not at the
    /// last check.
    std::optional<std::uint64_t> round() const { return m_round; }

    /// Returns the round at which the next check is worth its cost.
    std::uint64_t nextCheck() const;

    /// Checks whether the town has settled. Does nothing in the middle of a round, or at a round
    /// already checked.
    void check(const Simulation& now, const Heartbeat& heartbeat);

    /// Plays the simulation up to `round`, checking for settling on the way and at the end.
    void playTo(Simulation& simulation, std::uint64_t round, const Heartbeat& heartbeat);

private:
    bool m_canTell;
    std::optional<std::uint64_t> m_round;
    std::shared_ptr<const Checkpoint>
        m_unsettled; ///< the state at the last check; null once there is nothing more to find
};

} // namespace playbench
