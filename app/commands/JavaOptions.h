#pragma once

#include "app/commands/Command.h"
#include "models/engine/process/Sandbox.h"

/// The flags of every command that runs Java.
namespace playbench {

Option jdkOption();
Option libraryOption(QStringList& target);
Option noSandboxOption(Confinement& target);

} // namespace playbench
