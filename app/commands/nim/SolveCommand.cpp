#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/nim/analyse/Advice.h"
#include "models/engine/text/RulesText.h"

namespace playbench {
namespace {

class SolveCommand : public Command {
public:
    About about() const override {
        return {"solve", "Find the best move in a position of Nim", "playbench solve 7 5 1 3"};
    }

    std::vector<Option> options() override {
        return {wordsOption("PILES", "The sticks in each pile, top or front first", m_piles),
                gameOption(m_game), jsonOption(m_output.json)};
    }

    void run() override {
        const Position position = parsePosition(m_piles.join(' ').toStdString(), *m_game);
        const bool winning = position.isWinning();
        m_output.deliver(
            {(winning ? "Winning. " : "Losing. ") + adviceText(position), reasonText(position)},
            {{"game", qString(m_game->name)}, {"winning", winning}, {"take", position.bestTake()}});
    }

private:
    QStringList m_piles;
    const NimRules* m_game = &towerRules;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeSolveCommand() {
    return std::make_unique<SolveCommand>();
}

} // namespace playbench
