#pragma once

#include "app/commands/Command.h"

namespace playbench {

std::unique_ptr<Command> makeSolveCommand();
std::unique_ptr<Command> makeGauntletCommand();
std::unique_ptr<Command> makeOddsCommand();
std::unique_ptr<Command> makeAuditCommand();
std::unique_ptr<Command> makeNewPlayerCommand();
std::unique_ptr<Command> makeGradeCommand();
std::unique_ptr<Command> makeTournamentCommand();

/// All of the above, in the order of the help.
Commands nimCommands();

} // namespace playbench
