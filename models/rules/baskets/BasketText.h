#pragma once

#include "rules/baskets/Basket.h"

#include <string_view>
#include <utility>

namespace playbench {

inline constexpr std::string_view comparisonSign = "=?";

/// Reads "5 oranges" or "7 green apples", in any letter case, spacing and grammatical number.
/// Throws InputError.
Basket parseBasket(std::string_view text);

/// Reads "5 oranges =? 7 green apples". Throws InputError.
std::pair<Basket, Basket> parseComparison(std::string_view line);

} // namespace playbench
