#include "rules/nim/Game.h"

#include <algorithm>
#include <array>

namespace playbench {

std::string_view toText(Ending ending) {
    constexpr std::array<std::string_view, endingCount> names{
        "no move left",    "illegal move", "exception", "crash",
        "missed deadline", "bad output",   "given up"};
    return names.at(static_cast<std::size_t>(ending));
}

void GameRecord::begin(std::uint64_t gameNumber, const Game& game) {
    *this = {};
    number = gameNumber;
    tower = game.tower();
    starter = game.mover();
}

void GameRecord::add(Sticks take, std::size_t mostKept) {
    if (++moveCount <= std::min(mostKept, maxMovesKept)) {
        moves.push_back(take);
    }
}

void GameRecord::end(const Game& game) {
    winner = game.winner();
    ending = game.ending();
}

} // namespace playbench
