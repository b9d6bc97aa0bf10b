#include "app/commands/town/TownCommands.h"

namespace playbench {

Commands townCommands() {
    Commands commands;
    commands.push_back(makeCompareCommand());
    commands.push_back(makeHalloweenCommand());
    return commands;
}

} // namespace playbench
