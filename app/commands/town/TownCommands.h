#pragma once

#include "app/commands/Command.h"

namespace playbench {

std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeHalloweenCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeScriptWorkerCommand();

/// All of the above, in the order of the help.
Commands townCommands();

} // namespace playbench
