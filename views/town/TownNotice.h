#pragma once

#include "models/town/TownDocument.h"

#include <QWidget>

namespace playbench {

/// Creates the banner above the town. It shows errors, "Working…" with a Stop button, or the town's
/// note.
QWidget* makeTownNotice(TownModel* town, const TownDocument* document);

} // namespace playbench
