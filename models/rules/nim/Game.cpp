#include "rules/nim/Game.h"

#include <array>

namespace playbench {

std::string_view toText(Ending ending) {
    constexpr std::array<std::string_view, endingCount> names{
        "no move left",    "illegal move", "exception", "crash",
        "missed deadline", "bad output",   "given up"};
    return names.at(static_cast<std::size_t>(ending));
}

} // namespace playbench
