#include "rules/random/Random.h"

#include <random>

namespace playbench {

Seed drawSeed() {
    return std::random_device{}() % 1'000'000'000;
}

} // namespace playbench
