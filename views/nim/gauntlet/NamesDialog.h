#pragma once

#include "models/nim/PlayerNames.h"

#include <QPushButton>

namespace playbench {

/// Returns a button that opens a dialog for changing or hiding the players' names.
QPushButton* makeNamesButton(PlayerNames* names);

} // namespace playbench
