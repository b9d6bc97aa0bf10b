#pragma once

#include "rules/town/Town.h"

namespace playbench {

/// What the user pointed at: a kid, or the basket of a kid or a house.
struct TownPick {
    Resident who;
    bool basket = false;
};

} // namespace playbench
