#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/nim/NimCommandText.h"
#include "models/engine/nim/players/Starter.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/RulesText.h"

namespace playbench {
namespace {

class NewPlayerCommand : public Command {
public:
    About about() const override {
        return {"new-player", "Write a working player to start from",
                "playbench new-player python my-player"};
    }

    std::vector<Option> options() override {
        return {textOption("LANGUAGE", "", "python, java or cpp", m_language),
                textOption("DIR", "", "The folder to write it in", m_folder),
                gameOption(m_rules.game), jsonOption(m_output.json)};
    }

    void run() override {
        if (m_folder.isEmpty()) {
            throw inputError("Give a language and a folder, as in '" + about().example + "'.");
        }
        const QString player = writeStarter(m_language, m_folder, *m_rules.game);
        m_output.deliver(
            {"Wrote " + player + ", and a README beside it. See how it does:",
             "  " + CommandText("audit").add(player).addAll(flagsFor(m_rules)).toString()},
            {{"game", qString(m_rules.game->name)}, {"player", player}});
    }

private:
    QString m_language;
    QString m_folder;
    PlayerOptions m_rules;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeNewPlayerCommand() {
    return std::make_unique<NewPlayerCommand>();
}

} // namespace playbench
