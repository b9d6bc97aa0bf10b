#pragma once

#include "rules/town/Verdicts.h"

namespace playbench {

/// A counter-example in words, if the verdicts contradict each other or run in a circle.
/// Such a preference is allowed, since a valuation may be any function, but is seldom meant.
std::optional<std::string> findInconsistency(std::span<const Basket> baskets,
                                             const VerdictTable& table, const Heartbeat& heartbeat);

} // namespace playbench
