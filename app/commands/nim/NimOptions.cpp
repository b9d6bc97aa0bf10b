#include "app/commands/nim/NimOptions.h"

#include "models/engine/text/Wording.h"

namespace playbench {

Option pilesOption(std::uint64_t& target) {
    return numberOption("--piles", "Piles drawn for each tower", pilesRange, target);
}

Option maxSizeOption(std::uint64_t& target) {
    return numberOption("--max-size", "The most sticks in a pile", maxSizeRange, target);
}

Option moveTimeOption(ProgramRules& target) {
    return numberOption("--move-time", "Milliseconds that an outside player has for a move",
                        moveTimeRange, target.moveTime);
}

} // namespace playbench
