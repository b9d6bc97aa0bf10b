#pragma once

#include "rules/nim/Review.h"

#include <QString>

namespace playbench {

/// Returns words such as "given away" or "lost from the deal". Unless `isSolved`, the latter
/// becomes "lost in play".
QString kindText(GameKind kind, bool isSolved = true);

/// Summarises a side's losses, such as "46 losses, all lost from the deal" or "2,391 losses: 2,350
/// given away, 41 lost from the deal".
QString lossesText(const Explanation& explanation, Side side, bool isSolved = true);

} // namespace playbench
