#pragma once

#include "app/commands/Command.h"

namespace playbench {

/// playbench(1) in roff. It is made from the same words as --help, so the two cannot differ.
QString manualPage(Command& window, const Commands& commands, const QString& version);

} // namespace playbench
