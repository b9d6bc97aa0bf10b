#pragma once

#include "app/commands/Command.h"

#include <array>

namespace playbench {

std::unique_ptr<Command> makeSolveCommand();
std::unique_ptr<Command> makeGauntletCommand();
std::unique_ptr<Command> makeOddsCommand();
std::unique_ptr<Command> makeAuditCommand();
std::unique_ptr<Command> makeNewPlayerCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeGradeCommand();
std::unique_ptr<Command> makeNewExerciseCommand();
std::unique_ptr<Command> makeTournamentCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeHalloweenCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeScriptWorkerCommand();

/// The factory of every command, in the order in which --help lists them.
inline constexpr std::array commandMakers{
    makeSolveCommand,       makeGauntletCommand, makeOddsCommand,      makeAuditCommand,
    makeNewPlayerCommand,   makeCheckCommand,    makeGradeCommand,     makeNewExerciseCommand,
    makeTournamentCommand,  makeCompareCommand,  makeHalloweenCommand, makeSweepCommand,
    makeScriptWorkerCommand};

} // namespace playbench
