#pragma once

#include "app/commands/Command.h"
#include "models/engine/process/Sandbox.h"

/// The flags of every command that runs Java.
namespace playbench {

/// Makes the --jdk flag, which sets the default JDK.
Option jdkOption();

/// Makes the --lib flag, which appends a jar or a folder of classes to `target`.
Option libraryOption(QStringList& target);

/// Makes the --no-sandbox flag, which sets `target` to Unconfined.
Option noSandboxOption(Confinement& target);

} // namespace playbench
