#pragma once

#include "models/town/TownModel.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"

namespace playbench::test {

/// Lets the town finish all that it was asked to do, and skips what it is acting out.
inline void settle(TownModel& town) {
    town.tasks()->waitUntilDone();
    if (town.animation().pendingEncounters() > 0) {
        town.animation().skipToEnd();
    }
    town.tasks()->waitUntilDone();
}

/// Enters a setting under Edit, and goes back to the village.
inline void setTown(const QWidget& page, const QString& field, const QString& text) {
    clickTab(page, "Edit");
    enter(page, field, text);
    clickTab(page, "Village");
}

/// "Kids", "Houses" or "Preferences".
inline void startEditing(const QWidget& page, const QString& part) {
    clickTab(page, "Edit");
    named<QAbstractButton>(page, part).click();
}

} // namespace playbench::test
