#pragma once

#include "models/town/TownModel.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"

namespace playbench::test {

/// Lets the town finish all that it was asked to do, and skips what it is acting out.
inline void settle(TownModel& town) {
    town.tasks()->waitUntilDone();
    if (town.staging().owed() > 0) {
        town.skipAct();
    }
    town.tasks()->waitUntilDone();
}

} // namespace playbench::test
