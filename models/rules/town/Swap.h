#pragma once

#include "rules/baskets/Basket.h"

#include <algorithm>
#include <cstdint>

namespace playbench {

/// The numbers are chances of agreeing to a swap, in halves.
enum class Stance : std::uint8_t { Opposed = 0, Undecided = 1, Wants = 2 };

enum class Coin : std::uint8_t { Keep = 0, Swap = 1 };

/// A house takes whatever a visitor leaves, as if every basket were as good as its own.
inline constexpr Verdict houseVerdict = Verdict::Equal;

/// Equal counts as wanting: the offered basket is the new one.
constexpr Stance stanceOf(Verdict verdict) {
    return static_cast<Stance>(std::min(verdict, Verdict::Equal));
}

static_assert(stanceOf(Verdict::Worse) == Stance::Opposed);
static_assert(stanceOf(Verdict::Incomparable) == Stance::Undecided);
static_assert(stanceOf(Verdict::Equal) == Stance::Wants);
static_assert(stanceOf(Verdict::Better) == Stance::Wants);

/// The less keen side decides. One coin serves both, so two undecided kids swap half the time.
constexpr bool swaps(Stance a, Stance b, Coin coin) {
    return static_cast<int>(std::min(a, b)) + static_cast<int>(coin) >= 2;
}

constexpr bool coinDecides(Stance a, Stance b) {
    return swaps(a, b, Coin::Swap) != swaps(a, b, Coin::Keep);
}

} // namespace playbench
