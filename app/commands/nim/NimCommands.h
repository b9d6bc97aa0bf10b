#pragma once

#include "app/commands/Command.h"

namespace playbench {

std::unique_ptr<Command> makeSolveCommand();
std::unique_ptr<Command> makeGauntletCommand();

/// All of the above, in the order of the help.
Commands nimCommands();

} // namespace playbench
