#include "rules/nim/NimRules.h"

#include "rules/nim/Rotisserie.h"
#include "rules/text/Text.h"

#include <array>

namespace playbench {

std::span<const NimRules* const> nimGames() {
    static constexpr std::array games{&towerRules, &rotisserieRules};
    return games;
}

const NimRules& parseNimGame(std::string_view name) {
    std::vector<std::string> names;
    for (const NimRules* game : nimGames()) {
        if (game->name == lowerCase(joinWords(splitWords(name)))) {
            return *game;
        }
        names.emplace_back(game->name);
    }
    throw InputError("Unknown game " + inQuotes(name) + "." + didYouMean(name, names) +
                     " The games are " + joinWords(names, ", ") + ".");
}

} // namespace playbench
