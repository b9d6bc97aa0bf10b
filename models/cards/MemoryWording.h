#pragma once

#include "rules/cards/MemoryGame.h"

#include <QString>

namespace playbench {

/// What the last flip of a game showed.
QString flipText(const MemoryGame& game);

/// A finished game alone against par, and how many of its turns went on cards already seen.
QString parText(const MemoryGame& game);

} // namespace playbench
