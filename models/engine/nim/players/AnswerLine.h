#pragma once

#include "rules/nim/Game.h"

#include <optional>
#include <string_view>

namespace playbench {

/// What one line from a player says: a legal move, or why it forfeits the game.
struct AnswerLine {
    Sticks take = 0;
    std::optional<Ending> forfeit = std::nullopt;
    std::string_view words = {}; ///< the part of the line that shows the fault
};

/// Nothing for a line that is outside the protocol.
std::optional<AnswerLine> readAnswerLine(std::string_view line, TowerView tower);

/// Whether the line is a whole number, legal or not.
bool isNumberLine(std::string_view line);

} // namespace playbench
