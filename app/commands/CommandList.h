#pragma once

#include "app/commands/Command.h"

#include <array>

namespace playbench {

/// `solve` finds the best move in a Nim position.
std::unique_ptr<Command> makeSolveCommand();
/// `gauntlet` plays many games of Nim between two players.
std::unique_ptr<Command> makeGauntletCommand();
/// `odds` computes the exact win rate between two built-in Nim players.
std::unique_ptr<Command> makeOddsCommand();
/// `audit` asks a Nim player for its move in every position, to find its mistakes.
std::unique_ptr<Command> makeAuditCommand();
std::unique_ptr<Command> makeNewPlayerCommand();
/// `check` runs the grader's tests on a student's own work.
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeGradeCommand();
std::unique_ptr<Command> makeNewExerciseCommand();
std::unique_ptr<Command> makeTournamentCommand();
/// `compare` says which of two baskets of fruit is better.
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeHalloweenCommand();
/// `sweep` runs many Halloween town simulations, varying one or two settings.
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeScriptWorkerCommand();

/// The factory of every command, in the order in which --help lists them.
inline constexpr std::array commandMakers{
    makeSolveCommand,       makeGauntletCommand, makeOddsCommand,      makeAuditCommand,
    makeNewPlayerCommand,   makeCheckCommand,    makeGradeCommand,     makeNewExerciseCommand,
    makeTournamentCommand,  makeCompareCommand,  makeHalloweenCommand, makeSweepCommand,
    makeScriptWorkerCommand};

} // namespace playbench
