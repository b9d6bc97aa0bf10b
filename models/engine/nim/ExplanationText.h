#pragma once

#include "rules/nim/Review.h"

#include <QString>

namespace playbench {

/// "given away", "lost from the deal"
QString kindText(GameKind kind);

/// "46 losses, all lost from the deal", or "2,391 losses: 2,350 given away, 41 lost from the deal".
QString lossesText(const Explanation& explanation, Side side);

} // namespace playbench
