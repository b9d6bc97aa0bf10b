#pragma once

#include "rules/nim/NimRules.h"

#include <algorithm>

namespace playbench::test {

/// A third game, which only the tests know. It shows that a description is all that a game needs.
inline constexpr NimRules leapfrogRules{
    .name = "leapfrog",
    .title = "Leapfrog Nim",
    .noun = "row",
    .firstPile = "first",
    .moveRule = "What is left of the first pile jumps over the next one.",
    .pilesAhead = [](std::size_t others) { return std::min<std::size_t>(others, 1); },
    .hardPiles = 6,
    .hardMaxSize = 6};

} // namespace playbench::test
