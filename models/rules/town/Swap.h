#pragma once

#include "rules/baskets/Basket.h"

#include <algorithm>
#include <cstdint>

namespace playbench {

/// How a kid feels about a swap. The value is the chance of agreeing, in halves.
enum class Stance : std::uint8_t { Opposed = 0, Undecided = 1, Wants = 2 };

/// A coin toss, which decides a swap when a kid is undecided.
enum class Coin : std::uint8_t { Keep = 0, Swap = 1 };

/// A house takes whatever a visitor leaves, as if every basket were as good as its own.
inline constexpr Verdict houseVerdict = Verdict::Equal;

/// Returns the stance that a verdict leads to. Equal counts as wanting, because the offered basket
/// is new.
constexpr Stance stanceOf(Verdict verdict) {
    return static_cast<Stance>(std::min(verdict, Verdict::Equal));
}

static_assert(stanceOf(Verdict::Worse) == Stance::Opposed);
static_assert(stanceOf(Verdict::Incomparable) == Stance::Undecided);
static_assert(stanceOf(Verdict::Equal) == Stance::Wants);
static_assert(stanceOf(Verdict::Better) == Stance::Wants);

/// Returns whether two parties swap. The less keen one decides. One coin serves both, so two
/// undecided kids swap half the time.
constexpr bool swaps(Stance a, Stance b, Coin coin) {
    return static_cast<int>(std::min(a, b)) + static_cast<int>(coin) >= 2;
}

constexpr bool coinDecides(Stance a, Stance b) {
    return swaps(a, b, Coin::Swap) != swaps(a, b, Coin::Keep);
}

} // namespace playbench
