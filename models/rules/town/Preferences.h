#pragma once

#include "rules/town/Kid.h"

#include <span>
#include <string>
#include <vector>

namespace playbench {

using PreferenceId = std::uint16_t;

/// A valuation with a name, and with words for what it does.
struct Preference {
    std::string name;
    std::string summary;
    Valuation valuation;

    /// The reason for a verdict, as a clause: "more fruit is better, and 1 is fewer than 4".
    std::function<std::string(const Basket& offered, const Basket& held)> reason;

    /// JavaScript that stands in for the valuation. The rules never run it: see Verdicts.
    std::string script = {};

    bool isScripted() const { return !script.empty(); }
};

inline constexpr Range scriptLengthRange{"The length of a script in bytes", 1, 30'000};

/// A preference that a user wrote. A comment at its top is its summary.
/// Throws InputError for a bad name or an overlong script.
Preference scriptedPreference(std::string_view name, std::string script);

/// Throws InputError if one of them has this name.
void checkNameIsFree(std::span<const Preference> preferences, std::string_view name);

/// Finds a name however it is typed: "More Fruit" is more-fruit. Throws InputError.
PreferenceId findPreference(std::span<const Preference> preferences, std::string_view typed);

/// same-fruit, more-fruit, apples and golden-primes, in that order.
const std::vector<Preference>& builtInPreferences();

Verdict preferMoreFruit(const Basket& offered, const Basket& held);
Verdict preferApples(const Basket& offered, const Basket& held);
Verdict preferGoldenPrimes(const Basket& offered, const Basket& held);

bool isPrime(std::int32_t number);

} // namespace playbench
