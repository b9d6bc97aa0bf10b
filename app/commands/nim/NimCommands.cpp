#include "app/commands/nim/NimCommands.h"

namespace playbench {

Commands nimCommands() {
    Commands commands;
    for (const auto make :
         {makeSolveCommand, makeGauntletCommand, makeOddsCommand, makeAuditCommand,
          makeNewPlayerCommand, makeGradeCommand, makeTournamentCommand}) {
        commands.push_back(make());
    }
    return commands;
}

} // namespace playbench
