#pragma once

#include "app/commands/Command.h"

namespace playbench {

/// Returns the man page playbench(1) in roff. It uses the text of --help, so the two cannot differ.
QString manualPage(Command& window, const Commands& commands, const QString& version);

} // namespace playbench
