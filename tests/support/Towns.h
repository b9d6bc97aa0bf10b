#pragma once

#include "models/town/TownModel.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"

namespace playbench::test {

/// Lets the town finish all that it was asked to do.
inline void settle(TownModel& town) {
    town.tasks()->waitUntilDone();
}

} // namespace playbench::test
