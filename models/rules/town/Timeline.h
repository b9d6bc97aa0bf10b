#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// The past of a run, in bounded memory. It keeps evenly spaced checkpoints, and when they are
/// too many it drops every other one. Any moment between two is played again. Copies are cheap.
class Timeline {
public:
    static constexpr std::size_t usualBudget = std::size_t{32} << 20;

    /// `start` is at round 0. The checkpoints take at most `budget` bytes, or four of them.
    explicit Timeline(const Simulation& start, std::size_t budget = usualBudget);

    /// Call this after every round.
    void note(const Simulation& simulation);

    /// Puts the simulation exactly as it was, or will be, at `moment`.
    void seek(Simulation& simulation, TownMoment moment, const Heartbeat& heartbeat) const;

    std::size_t bytes() const { return m_checkpoints.size() * m_checkpointBytes; }

private:
    std::size_t m_checkpointBytes;
    std::size_t m_capacity;
    std::uint64_t m_spacing = 1;
    std::vector<std::shared_ptr<const Checkpoint>> m_checkpoints;
};

} // namespace playbench
