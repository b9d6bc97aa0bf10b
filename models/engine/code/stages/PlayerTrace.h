#pragma once

#include "models/engine/code/stages/CheckedCall.h"
#include "models/engine/java/JavaSource.h"
#include "models/engine/nim/players/Contestant.h"
#include "rules/stack/PureStack.h"

namespace playbench {

/// The calls that a Java player made on stacks while it chose one move.
struct PlayerTrace {
    /// One recorded call, and the stack that it was made on.
    struct Step {
        CheckedCall call;
        QString stack = {};               ///< the name of the called stack, such as "stack1"
        PureStack<std::string> held = {}; ///< that stack's contents after the call
    };

    std::vector<Step> steps; ///< the last is getMove itself
    std::vector<JavaSource> sources;
};

/// Asks a Java player for its move on `tower`, playing Left, and records its stack calls. Throws
/// InputError, StartError and Stopped.
PlayerTrace tracePlayer(const PlayerSpec& player, const PlayerOptions& rules, const Position& tower,
                        const JobControl& control);

} // namespace playbench
