#pragma once

#include "rules/town/Simulation.h"

namespace playbench {

/// Lets a town's run go back to any moment, in bounded memory. It keeps evenly spaced checkpoints,
/// drops every other one when they are too many, and replays from the nearest. Copies are cheap.
class Timeline {
public:
    static constexpr std::size_t defaultBudget = std::size_t{32} << 20;

    /// `start` must be at round 0. The checkpoints take at most `budget` bytes, but there is always
    /// room for four.
    explicit Timeline(const Simulation& start, std::size_t budget = defaultBudget);

    /// Saves a checkpoint if one is due. Call this after every round.
    void record(const Simulation& simulation);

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
