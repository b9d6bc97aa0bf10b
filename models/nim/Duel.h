#pragma once

#include "models/engine/nim/Gauntlet.h"

namespace playbench {

/// Two of a tournament's players, for a gauntlet, with the names that they are shown under.
struct Duel {
    GauntletSettings settings;
    std::array<QString, 2> names;
};

} // namespace playbench
