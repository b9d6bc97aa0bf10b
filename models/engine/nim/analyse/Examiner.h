#pragma once

#include "models/engine/nim/players/Contestant.h"

#include <chrono>

namespace playbench {

/// A tower, and one player's answers on it.
struct Probe {
    Position tower;
    std::array<Answer, 2> answers = {}; ///< as Left, and as Right

    /// The two moves, if the player answered the same question in different ways.
    std::optional<std::pair<Sticks, Sticks>> conflictingMoves = std::nullopt;
};

/// Returns false if the answer is an automatic forfeit, because the player had already been given
/// up.
bool wasAsked(const Answer& answer);

/// Asks one player for its move on towers, as Left and as Right. The player's processes live as
/// long as the Examiner. Each thread needs its own Examiner.
class Examiner {
public:
    explicit Examiner(const Contestant& contestant);

    const Contestant& contestant() const { return m_contestant; }
    /// Returns the source of the player's moves when it plays as `side`.
    MoveSource* on(Side side) const { return m_sides.at(indexOf(side)).get(); }

    /// Fills in each probe's answers, and asks about one in every `askAgainEvery` a second time.
    void examine(std::vector<Probe>& probes, std::size_t askAgainEvery, Random random,
                 const JobControl& control) const;

private:
    Contestant m_contestant;
    std::array<std::shared_ptr<MoveSource>, 2> m_sides;
};

/// Returns the size of the next batch of questions, for a player that has answered `done` since
/// `start`. Batches grow fast only at first, so that a slow player is noticed soon after its time
/// is up.
std::uint64_t nextBatchSize(std::uint64_t done, std::chrono::steady_clock::time_point start);

} // namespace playbench
