#pragma once

#include "models/engine/java/JavaBuild.h"
#include "rules/nim/NimRules.h"
#include "rules/text/WholeNumber.h"

namespace playbench {

inline constexpr Range moveTimeRange{"The time for a move, in milliseconds,", 1, 3'600'000};

/// Says which game players are compiled for, and how outside players are run.
struct PlayerOptions {
    std::uint64_t moveTime = 1000;                    ///< milliseconds
    Confinement confinement = Confinement::Sandboxed; ///< for Java players
    JavaLibraries libraries = {};                     ///< for Java players
    const NimRules* game = &towerRules;
};

} // namespace playbench
