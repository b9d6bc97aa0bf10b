#include "app/commands/nim/NimCommands.h"

namespace playbench {

Commands nimCommands() {
    Commands commands;
    commands.push_back(makeSolveCommand());
    commands.push_back(makeGauntletCommand());
    return commands;
}

} // namespace playbench
