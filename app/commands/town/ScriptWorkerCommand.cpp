#include "app/commands/CommandList.h"
#include "models/engine/town/ScriptWorker.h"

namespace playbench {
namespace {

/// The command that Playbench starts as a child process to run a user's JavaScript. Its empty
/// summary keeps it out of the help.
class ScriptWorkerCommand : public Command {
public:
    About about() const override { return {scriptWorkerCommand, "", ""}; }
    std::vector<Option> options() override { return {}; }
    void run() override { serveScript(); }
};

} // namespace

std::unique_ptr<Command> makeScriptWorkerCommand() {
    return std::make_unique<ScriptWorkerCommand>();
}

} // namespace playbench
