#include "views/town/TownArt.h"

#include <array>

namespace playbench {

QString costumeOf(std::size_t kid) {
    constexpr std::array costumes{"witch", "ghost", "pumpkin", "vampire",
                                  "cat",   "robot", "pirate",  "dinosaur"};
    return QString("kids/") + costumes.at(kid % costumes.size());
}

QString facadeOf(std::size_t house) {
    constexpr std::array facades{"cottage", "manor", "mill", "tower"};
    return QString("houses/") + facades.at(house % facades.size());
}

} // namespace playbench
