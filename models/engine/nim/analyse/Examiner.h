#pragma once

#include "models/engine/nim/players/Contestant.h"

#include <chrono>

namespace playbench {

/// A tower, and what a player made of it.
struct Probe {
    Position tower;
    std::array<Answer, 2> answers = {}; ///< as Left, and as Right
    std::optional<std::pair<Sticks, Sticks>> twoWays = std::nullopt;
};

/// False for the forfeit of a player that had been given up already.
bool wasAsked(const Answer& answer);

/// Asks one player about towers, from both sides. Its processes last as long as this does, and
/// each thread has its own.
class Examiner {
public:
    explicit Examiner(const Contestant& contestant);

    const Contestant& contestant() const { return m_contestant; }
    MoveSource* on(Side side) const { return m_sides.at(indexOf(side)).get(); }

    /// Asks about each tower, and then about one in every so many again.
    void examine(std::vector<Probe>& probes, std::size_t askAgainEvery, Random random,
                 const JobControl& control) const;

private:
    Contestant m_contestant;
    std::array<std::shared_ptr<MoveSource>, 2> m_sides;
};

/// How many more to ask of a player that has done so many since `start`. Batches grow fast only
/// while that is cheap, so that a slow player is noticed soon after its time is up.
std::uint64_t nextBatchSize(std::uint64_t done, std::chrono::steady_clock::time_point start);

} // namespace playbench
