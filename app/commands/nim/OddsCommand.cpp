#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/jobs/Job.h"
#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Odds.h"

#include <QFileInfo>

namespace playbench {
namespace {

class OddsCommand : public Command {
public:
    About about() const override {
        return {"odds", "Work out the exact win rate between two built-in players",
                "playbench odds --left leave-one --piles 30 --max-size 2"};
    }

    std::vector<Option> options() override {
        return {textOption("--left", "PLAYER",
                           "perfect, random, take-all, take-one, leave-one or noisy-P",
                           m_settings.players[0]),
                textOption("--right", "PLAYER", "Left's opponent", m_settings.players[1]),
                gameOption(m_settings.programs.game),
                pilesOption(m_settings.piles),
                maxSizeOption(m_settings.maxSize),
                jsonOption(m_output.json)};
    }

    void run() override {
        const BuiltInPlayer left = builtIn(m_settings.players[0]);
        const BuiltInPlayer right = builtIn(m_settings.players[1]);
        const PositionFactory positions = m_settings.positions();
        const auto task = startTask<double>([&](const JobControl& control) {
            return exactWinRateOn(positions, left, right, heartbeatOf(control));
        });
        await(*task, "calculations");

        const double rate = task->snapshot();
        const bool earnsPoints =
            positions.rules().isTower() && std::holds_alternative<RandomPlayer>(right);
        const QString sentence =
            QString("On %1, %2 wins %3 against %4")
                .arg(towersText(m_settings.piles, m_settings.maxSize, *m_settings.programs.game),
                     qString(toText(left)), percentText(rate, 7), qString(toText(right)));
        m_output.deliver(
            {sentence + (earnsPoints ? ": " + countText(pointsFor(rate), "point") + "." : ".")},
            {{"left", qString(toText(left))},
             {"right", qString(toText(right))},
             {"game", qString(m_settings.programs.game->name)},
             {"piles", jsonCount(m_settings.piles)},
             {"max_size", jsonCount(m_settings.maxSize)},
             {"win_rate", rate},
             {"points", earnsPoints ? QJsonValue(pointsFor(rate)) : QJsonValue()}});
    }

private:
    static BuiltInPlayer builtIn(const QString& player) {
        const bool outside = player.startsWith("cmd:") || QFileInfo::exists(player);
        if (const std::string name = player.toStdString(); !outside || findBuiltInPlayer(name)) {
            return parseBuiltInPlayer(name);
        }
        throw inputError("odds is for built-in players. For the exact rate of " + inQuotes(player) +
                         ", use audit.");
    }

    GauntletSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeOddsCommand() {
    return std::make_unique<OddsCommand>();
}

} // namespace playbench
