#pragma once

#include "rules/nim/Review.h"

#include <QString>

namespace playbench {

/// "given away", "lost from the deal". Where the game is not solved, that last kind is "lost in
/// play".
QString kindText(GameKind kind, bool isSolved = true);

/// "46 losses, all lost from the deal", or "2,391 losses: 2,350 given away, 41 lost from the deal".
QString lossesText(const Explanation& explanation, Side side, bool isSolved = true);

} // namespace playbench
