#include "app/commands/town/TownCommands.h"

namespace playbench {

Commands townCommands() {
    Commands commands;
    commands.push_back(makeCompareCommand());
    commands.push_back(makeHalloweenCommand());
    commands.push_back(makeSweepCommand());
    commands.push_back(makeScriptWorkerCommand());
    return commands;
}

} // namespace playbench
