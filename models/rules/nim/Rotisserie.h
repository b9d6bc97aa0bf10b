#pragma once

#include "rules/nim/NimRules.h"

namespace playbench {

/// The rules of Rotisserie Nim, which is played on a queue: taking 2 from 3 5 7 gives 5 7 1.
inline constexpr NimRules rotisserieRules{
    .name = "rotisserie",
    .title = "Rotisserie Nim",
    .noun = "queue",
    .firstPile = "front",
    .moveRule = "Take sticks from the front pile. What is left of it goes to the back.",
    .pilesAhead = [](std::size_t others) { return others; },
    .hardPiles = 7,
    .hardMaxSize = 9,
    .javaClass = "RotisserieNim"};

} // namespace playbench
