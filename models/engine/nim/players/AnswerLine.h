#pragma once

#include "rules/nim/Game.h"

#include <optional>
#include <string_view>

namespace playbench {

/// One parsed line of a player's output: a legal move, or the reason why it forfeits the game.
struct AnswerLine {
    Sticks take = 0;
    std::optional<Ending> forfeit = std::nullopt;
    std::string_view words = {}; ///< the part of the line that shows the fault
};

/// Parses a player's answer for `tower`. Returns nullopt if the line is neither a number nor an
/// error message that starts with '!'.
std::optional<AnswerLine> readAnswerLine(std::string_view line, TowerView tower);

/// Returns whether the line is a whole number, even one that is not a legal move.
bool isNumberLine(std::string_view line);

} // namespace playbench
