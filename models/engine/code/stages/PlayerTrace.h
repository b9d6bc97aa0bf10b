#pragma once

#include "models/engine/java/JavaSource.h"
#include "models/engine/nim/players/Contestant.h"
#include "models/engine/code/stages/CheckedCall.h"
#include "rules/stack/PureStack.h"

namespace playbench {

/// The calls that a Java player made on stacks while it chose one move.
struct PlayerTrace {
    struct Step {
        CheckedCall call;
        QString stack = {};               ///< the one that was called: "stack1"
        PureStack<std::string> held = {}; ///< by that stack, after the call
    };

    std::vector<Step> steps; ///< the last is getMove itself
    std::vector<JavaSource> sources;
};

/// Asks the player about this tower, as Left. Throws InputError, StartError and Stopped.
PlayerTrace tracePlayer(const PlayerSpec& player, const ProgramRules& rules, const Position& tower,
                        const JobControl& control);

} // namespace playbench
