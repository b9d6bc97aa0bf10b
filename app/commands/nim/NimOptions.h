#pragma once

#include "app/commands/JavaOptions.h"
#include "models/engine/nim/players/Contestant.h"

namespace playbench {

/// The help text that lists the forms that a PLAYER argument can take.
inline const QString playerForms =
    "A built-in (perfect, random, take-all, take-one, leave-one, noisy-P); a .py, .java or "
    ".cpp file; an executable; a submission; or cmd:COMMAND";

Option gameOption(const NimRules*& target);
Option pilesOption(std::uint64_t& target);
/// Makes the --max-size flag: the most sticks in a Nim pile.
Option maxSizeOption(std::uint64_t& target);
Option moveTimeOption(PlayerOptions& target);

} // namespace playbench
