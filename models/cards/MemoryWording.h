#pragma once

#include "rules/cards/MemoryGame.h"

#include <QString>

namespace playbench {

/// Describes the last flip: a first card, a pair or a mismatch.
QString flipText(const MemoryGame& game);

/// Compares a finished solo game with par, and says how many turns went on cards already seen.
QString parText(const MemoryGame& game);

} // namespace playbench
