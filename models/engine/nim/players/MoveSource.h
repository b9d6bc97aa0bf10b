#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/nim/Game.h"
#include "rules/nim/Players.h"

#include <memory>
#include <span>
#include <string>

namespace playbench {

/// The evidence for one forfeit.
struct Fault {
    Ending reason;
    Side side;
    std::string tower;
    std::string answer; ///< what the player said, or what happened instead
    std::shared_ptr<const std::string> errorTail;
    const NimRules* game = &towerRules;
};

/// A player that was given up is not asked, so there is no tower and no answer.
inline std::shared_ptr<const Fault> givenUpFault(Side side) {
    return std::make_shared<const Fault>(Fault{Ending::GivenUp, side, {}, {}, nullptr});
}

/// A legal move, or else a fault.
struct Answer {
    Sticks take = 0;
    std::shared_ptr<const Fault> fault = nullptr;
};

/// Answers for one player on one side, on one thread. It is asked many turns at once, so that
/// another process always has work waiting.
class MoveSource {
public:
    virtual ~MoveSource() = default;

    /// One answer for each turn. Throws StartError and Stopped.
    virtual std::vector<Answer> answer(std::span<const Turn> turns, const JobControl& control) = 0;

    /// It will be asked nothing more in this run.
    virtual bool isGivenUp() const { return false; }
};

} // namespace playbench
