#pragma once

#include "rules/town/Kid.h"

#include <string>
#include <vector>

namespace playbench {

/// A valuation with a name, and with words for what it does.
struct Preference {
    std::string name;
    std::string summary;
    Valuation valuation;

    /// The reason for a verdict, as a clause: "more fruit is better, and 1 is fewer than 4".
    std::function<std::string(const Basket& offered, const Basket& held)> reason;
};

/// same-fruit, more-fruit, apples and golden-primes, in that order.
const std::vector<Preference>& builtInPreferences();

Verdict preferMoreFruit(const Basket& offered, const Basket& held);
Verdict preferApples(const Basket& offered, const Basket& held);
Verdict preferGoldenPrimes(const Basket& offered, const Basket& held);

bool isPrime(std::int32_t number);

} // namespace playbench
