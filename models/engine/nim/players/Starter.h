#pragma once

#include "rules/nim/NimRules.h"

#include <QString>

namespace playbench {

/// Writes a player that plays legally and badly, and a README, into the folder, which is made if
/// need be. Returns the player's path. Throws InputError sooner than overwrite anything.
QString writeStarter(const QString& language, const QString& folder,
                     const NimRules& game = towerRules);

} // namespace playbench
