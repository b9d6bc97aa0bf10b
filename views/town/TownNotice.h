#pragma once

#include "models/town/TownDocument.h"

#include <QWidget>

namespace playbench {

/// Above the town: what went wrong, and a line for work that is under way or the town's note.
QWidget* makeTownNotice(TownModel* town, const TownDocument* document);

} // namespace playbench
