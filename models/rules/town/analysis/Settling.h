#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// Whether no visit or meeting, whatever the coin, can change who holds what. Swapping two
/// identical baskets changes nothing. The verdicts must be tabled.
bool isSettled(const Verdicts& verdicts, const Holdings& holdings);

/// Finds the least number of whole rounds after which a run is settled. A settled town stays as it
/// is, so the watch looks only now and then, and plays the last stretch again to find the round.
class SettlingWatch {
public:
    /// `start` is at round 0.
    explicit SettlingWatch(const Simulation& start);

    /// False with more than maxTabledBaskets different baskets.
    bool canTell() const { return m_canTell; }

    /// Nothing, if the run had not settled at the last look.
    std::optional<std::uint64_t> round() const { return m_round; }

    /// The round at which the next look is worth its cost.
    std::uint64_t nextLook() const;

    /// In the middle of a round, and at a round already looked at, it does nothing.
    void look(const Simulation& now, const Heartbeat& heartbeat);

    /// As Simulation::playTo, looking on the way and at the end.
    void playTo(Simulation& simulation, std::uint64_t round, const Heartbeat& heartbeat);

private:
    bool m_canTell;
    std::optional<std::uint64_t> m_round;
    std::shared_ptr<const Checkpoint>
        m_unsettled; ///< at the last look; null once there is no more to find
};

} // namespace playbench
