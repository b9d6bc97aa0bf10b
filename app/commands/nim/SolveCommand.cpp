#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "models/engine/nim/Advice.h"
#include "rules/nim/Strategy.h"
#include "rules/text/Text.h"

namespace playbench {
namespace {

class SolveCommand : public Command {
public:
    About about() const override {
        return {"solve", "Find the best move on a Tower Nim tower", "playbench solve 7 5 1 3"};
    }

    std::vector<Option> options() override {
        return {wordsOption("PILES", "The sticks in each pile, top first", m_piles),
                jsonOption(m_output.json)};
    }

    void run() override {
        const TowerNim tower = parseTower(joinWords(m_piles));
        const bool winning = isWinning(tower.view());
        m_output.deliver({(winning ? "Winning. " : "Losing. ") + adviceText(tower.view()),
                          reasonText(tower.view())},
                         {{"winning", winning}, {"take", bestTake(tower.view())}});
    }

private:
    std::vector<std::string> m_piles;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeSolveCommand() {
    return std::make_unique<SolveCommand>();
}

} // namespace playbench
