#pragma once

#include "rules/nim/NimRules.h"

#include <QString>

namespace playbench {

/// Writes a weak but legal player in "python", "java" or "cpp", and a README, creating the folder
/// if necessary. Returns the player's path. Throws InputError instead of overwriting a file.
QString writeStarter(const QString& language, const QString& folder,
                     const NimRules& game = towerRules);

} // namespace playbench
