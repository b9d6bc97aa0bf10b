#pragma once

#include "rules/town/Verdicts.h"

namespace playbench {

/// Describes a case in which the verdicts contradict each other or form a cycle, or returns
/// nullopt. Such a preference is allowed, since a valuation may be any function, but is seldom
/// intended.
std::optional<std::string> findInconsistency(std::span<const Basket> baskets,
                                             const VerdictTable& table, const Heartbeat& heartbeat);

} // namespace playbench
