#include "app/commands/nim/NimOptions.h"

#include "models/engine/text/Wording.h"

namespace playbench {

Option gameOption(const NimRules*& target) {
    std::string names;
    for (const NimRules* game : nimGames()) {
        names.append(names.empty() ? "" : " or ").append(game->name);
    }
    return {"--game", Option::Kind::Value, "GAME",
            names + " (default " + std::string(target->name) + ")",
            [&target](const std::string& text) { target = &parseNimGame(text); }};
}

Option pilesOption(std::uint64_t& target) {
    return numberOption("--piles", "Piles drawn for each position", pilesRange, target);
}

Option maxSizeOption(std::uint64_t& target) {
    return numberOption("--max-size", "The most sticks in a pile", maxSizeRange, target);
}

Option moveTimeOption(ProgramRules& target) {
    return numberOption("--move-time", "Milliseconds that an outside player has for a move",
                        moveTimeRange, target.moveTime);
}

} // namespace playbench
