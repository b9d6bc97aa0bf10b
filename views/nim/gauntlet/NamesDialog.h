#pragma once

#include "models/nim/PlayerNames.h"

#include <QPushButton>

namespace playbench {

/// A button that opens a dialog, in which players' names can be changed or hidden.
QPushButton* makeNamesButton(PlayerNames* names);

} // namespace playbench
