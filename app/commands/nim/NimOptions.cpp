#include "app/commands/nim/NimOptions.h"

#include "models/engine/text/RulesText.h"

namespace playbench {

Option gameOption(const NimRules*& target) {
    QStringList names;
    for (const NimRules* game : nimGames()) {
        names << qString(game->name);
    }
    return {"--game", Option::Kind::Value, "GAME",
            names.join(" or ") + " (default " + qString(target->name) + ")",
            [&target](const QString& text) { target = &parseNimGame(text.toStdString()); }};
}

Option pilesOption(std::uint64_t& target) {
    return numberOption("--piles", "Piles drawn for each position", pilesRange, target);
}

Option maxSizeOption(std::uint64_t& target) {
    return numberOption("--max-size", "The most sticks in a pile", maxSizeRange, target);
}

Option moveTimeOption(PlayerOptions& target) {
    return numberOption("--move-time", "Milliseconds that an outside player has for a move",
                        moveTimeRange, target.moveTime);
}

} // namespace playbench
