#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/nim/Game.h"
#include "rules/nim/Players.h"

#include <memory>
#include <span>
#include <string>

namespace playbench {

/// The details of one forfeit, for the report to the player's author.
struct Fault {
    Ending reason;
    Side side;
    std::string tower;
    std::string answer; ///< what the player printed, or what happened instead

    /// The end of the player's standard error.
    std::shared_ptr<const std::string> errorTail;
    const NimRules* game = &towerRules;
};

/// Returns the fault for a player that was given up. It has no tower or answer, because the player
/// was not asked.
inline std::shared_ptr<const Fault> givenUpFault(Side side) {
    return std::make_shared<const Fault>(Fault{Ending::GivenUp, side, {}, {}, nullptr});
}

/// A player's answer to one turn: a legal move, or else a fault that forfeits the game.
struct Answer {
    Sticks take = 0;
    std::shared_ptr<const Fault> fault = nullptr;
};

/// Supplies one player's moves for one side, on one thread. It is asked about many turns at once,
/// so that a player's process always has work waiting.
class MoveSource {
public:
    virtual ~MoveSource() = default;

    /// Returns one answer for each turn. Throws StartError and Stopped.
    virtual std::vector<Answer> answer(std::span<const Turn> turns, const JobControl& control) = 0;

    /// Returns whether the player has failed so badly that it will not be asked again in this run.
    virtual bool isGivenUp() const { return false; }
};

} // namespace playbench
