#pragma once

#include "app/commands/Command.h"

namespace playbench {

/// Reads the arguments, runs the command that they name, and returns the exit status.
/// With no command named, `window` runs.
int runCommandLine(int argc, char** argv, Command& window, const QString& version);

} // namespace playbench
